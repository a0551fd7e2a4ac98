export const words = {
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
  'letters.keyboard': 'Letters',
  'letters.hit': '{letter}, in the word',
  'letters.miss': '{letter}, not in the word',
  'letters.type': 'Type a letter',
  // For screen readers. {tiles} is like "C, blank, T".
  // A lower-case letter inside a sentence, where it could be taken for a word.
  'letters.quoted': '“{letter}”',
  'letters.word': 'The word: {tiles}',
  'letters.blank': 'blank',
  'letters.space': 'space',
  'letters.missed': 'Missed: <b>{guesses}</b>',

  'lives-picture.title': 'Hangman picture',
  'lives-picture.gallows': 'Stick figure',
  'lives-picture.balloons': 'Balloons',
  'lives-picture.use-gallows': 'Use stick figure',
  'lives-picture.use-balloons': 'Use balloons',
  'difficulty.rising': 'Rising',
  'difficulty.easy': 'Easy',
  'difficulty.medium': 'Medium',
  'difficulty.hard': 'Hard',

  'source.friend': 'A friend’s word',
  'source.challenge': 'Challenge',

  'word.empty': 'There is no word here.',
  'word.damaged': 'A letter here was lost when the text was saved.',
  'word.no-letter': 'A word needs at least one letter.',
  'word.odd-character': 'Only letters, digits and punctuation can be played.',
  'word.too-long': 'A word can have up to {most, plural, one {# character} other {# characters}}.',
  'word.unknown-language': 'That language is not on offer.',
  'word.unknown-category': 'There is no such category.',
  'word.no-pictures': 'No word in this category has a picture. Choose another.',
  'word.clue-is': 'Clue: {clue}.',
  'word.was': 'The word was “{word}”',
  'word.see-again': 'See the word again',
  'word.fitting': '{count, plural, =1 {Only 1 word I know still fits} other {# words still fit}}.',
  'word.yours': 'Your word is “{word}”!',

  'list.gone': 'That word list is no longer here.',
  'list.bad-row': 'Row {row, number}: {reason}',
  'list.no-name': 'Give the list a name.',
  'list.none-missed': 'There are no missed words left. Well done!',

  'tell.ask': 'What was your word?',
  'tell.send': 'Tell',
  'tell.remembered': 'I’ll remember that one!',
  'tell.doubt': '<b>“{word}”? Hmm…</b>',
  'tell.barred': 'That is a word I would rather not learn. Let’s play with another.',
  'tell.all-right': '<b>“{word}”!</b> Every answer was right. Well played.',
  'tell.not-asked': 'The computer is not asking for your word now.',
} as const
