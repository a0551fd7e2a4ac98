export const builtInWords = {
  'words.language': 'Language of the words',
  // The words follow the language of the menus.
  'words.like-screens': 'Same as the game',
  // Heads the choice between British and American English.
  'words.variety': 'Kind of English',
  'words.variety.GB': 'British',
  'words.variety.US': 'American',
  'words.pictures': 'Pictures',
  'words.pictures-detail': 'A picture shows you the word. Unranked.',
  // Said in place of the picture, so it must not tell what is in it.
  'words.picture': 'A picture of the word',
  // The title of a leaderboard or a daily word, and the name or code of its language.
  'words.board-in': '{board} ({language})',

  // A player's strength in hangman, as in chess. About 1,000 for a new player.
  'rating.name': 'Rating',
  'rating.now': 'Rating <b>{rating, number, ::group-off}</b>',
  'rating.change': '{change, number, ::sign-always}',
} as const
