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

  'list.gone': 'That word list is no longer here.',
  'list.bad-row': 'Row {row, number}: {reason}',
  'list.no-name': 'Give the list a name.',
  'list.none-missed': 'There are no missed words left. Well done!',

  // Said after a letter, as in “E, in place”.
  'five.mark.here': 'in place',
  'five.mark.elsewhere': 'elsewhere',
  'five.mark.absent': 'absent',
  'five.marked': '{letter} {mark}',
  'five.row': 'Row {row, number}, {word}: {letters}.',
  'five.legend.here': 'In the right place',
  'five.legend.elsewhere': 'Goes somewhere else',
  'five.legend.absent': 'Not in the word',
  // Keys on the screen, for screen readers.
  'letters.here': '{letter}, in place',
  'letters.elsewhere': '{letter}, goes somewhere else',

  'five.no-words': 'I have no five-letter words in that language.',
  'five.not-letters': 'Use only the letters of this language: {language}.',
  'five.wrong-length': 'The word needs five letters.',
  // What a row shows, and a word goes against.
  'five.ruled-out': 'Row {row, number} says there is no {letter}.',
  'five.moved': 'Row {row, number} says {letter} is in place {place, number}.',
  'five.left-out':
    'Row {row, number} says the word has {letter} {count, plural, =1 {in it} =2 {twice} other {# times}}.',
  'five.same-place': 'Row {row, number} says {letter} is not in place {place, number}.',
  'five.too-many':
    'Row {row, number} says the word has {letter} only {count, plural, =1 {once} =2 {twice} other {# times}}.',

  'five.rules.marks':
    'A circle is a letter in the right place. A diamond is in the word, but somewhere else. A flat letter is not in the word.',
  'five.rules.doubles':
    'A letter is marked only as often as the word has it, right places first. If the word has one E and a try has two, one of them stays flat.',
  'five.rules.accents': 'An accent makes no difference, unless the letter has a key of its own.',

  'game.five-letters': 'Five letters',
  'five-letters.blurb': 'I hide a word. You get six tries.',
  // On the game’s picture: a friendly word of exactly five letters, in capitals.
  'five-letters.art': 'HELLO',
  'five-letters.today': 'Today’s five letters',
  'five-letters.play-today': 'Find the five letters',
  'five-letters.daily': 'Guesswork five letters, {date}',
  'five-letters.clock-board': 'Five letters against the clock',
  'five-letters.secret': 'Secret word of five letters',
  'five-letters.unknown-secret':
    'That word is not in my dictionary ({language}), so nobody could try it. Pick another.',
  'five-letters.level.easy': 'Easy',
  'five-letters.level.easy-detail': 'Words for young readers.',
  'five-letters.level.classic': 'Classic',
  'five-letters.level.classic-detail': 'Any familiar word.',
  'five-letters.level.hard': 'Hard',
  'five-letters.level.hard-detail': 'Each try must fit every row.',

  'five-letters.opening': 'Can you find my word?',
  'five-letters.opening-friend': 'I’m guarding a secret word',
  'five-letters.type': 'Try any word of five letters.',
  // The button that sends a try.
  'five-letters.try': 'Try it',
  'five-letters.answer': '{here, number} in place, {elsewhere, number} elsewhere',
  'five-letters.nothing': 'None of those letters',
  'five-letters.not-a-word': 'I don’t know that word.',
  'five-letters.repeat': 'You tried that word in row {row, number}.',
  // {fact} is a sentence such as “Row 1 says there is no E.”
  'five-letters.hard': 'Not on Hard! {fact}',
  'five-letters.hint': 'Hint: try “{word}”.',
  'five-letters.no-hint': 'I have no hint for this one.',
  'five-letters.won': 'Yes, it’s “{word}”!',
  'five-letters.lost': 'The word was “{word}”',
  'five-letters.teams':
    'Teams take turns on one word. Each new letter and each new place scores, and so does finding the word.',
  // For screen readers. {letters} is a list, and {title} is one of `five.legend`.
  'five-letters.draft': 'Your try: {letters}',
  'five-letters.erased': '{letter} deleted',
  'five-letters.known': '{title}: {letters}.',

  'five-letters.rules.how':
    'I think of a word of five letters, and you have {tries, number} tries. Each try is a word, and I mark its letters.',
  'five-letters.rules.words':
    'My word is a familiar one, and never a name, a plural or a form such as “asked”. You may try those forms, though. A repeat, or a word that I don’t know, costs nothing.',
  'five-letters.rules.hard':
    'On <b>Hard</b>, each try has to agree with every row before it. If it doesn’t, I say what you missed, and it costs nothing.',
  'five-letters.rules.keys':
    '<b>Keys:</b> type a word, then Enter. ↑ and ↓ read the rows, and Space says all that you know.',
  'five-letters.rules.points':
    'Finding the word in {tries, number} tries scores {points, number} points, and fewer tries score more.',
  'five-letters.example.opening': 'I think of a word of five letters.',
  'five-letters.example.first': 'You try “{word}”. A diamond is in my word, but not there.',
  'five-letters.example.doubled':
    '“{word}” has a letter twice. My word has it once, so only one is marked.',
  'five-letters.example.last': '“{word}” fits both rows. Five circles!',

  'five-coach.only': 'No other familiar word fitted every row, and you found it.',
  'five-coach.hit':
    '{count, plural, one {# familiar word} other {# familiar words}} fitted, and you picked the right one.',
  'five-coach.opening': 'A good start: its letters are common, so its marks tell you a lot.',
  'five-coach.probe':
    'It could not be the word, but it was a clever test: at most {most, number} of {count, number} could be left.',
  'five-coach.fitted': 'It fitted every row so far, and sorted the other words well.',
  'five-coach.overlooked': '{fact} This try overlooked that.',
  'five-coach.rhymes':
    '{count, plural, one {# word differs} other {# words differ}} in just one letter. One word made of those letters tests several at once.',
  'five-coach.doubled':
    'It has {letter} more than once. With so many words left, five different letters tell you more.',
  'five-coach.rare': 'Start with letters that many words have, and you will learn more.',
  'five-coach.uneven':
    'It could have been right, but it could also leave {most, number} of {count, number} words. Another try sorts them better.',
  // After a try. A group is the words that would get the same marks.
  'five-review.groups':
    'sorts the words into {count, plural, one {# group} other {# groups}}, with up to {most, number} in each',
  'five-review.left':
    'The marks left <b>{left, number}</b> of {count, plural, one {# familiar word} other {# familiar words}}.',
  'five-review.fitting': 'Words that fitted',

  'habit.spent-letters': 'Using letters that are ruled out',
  'habit.spent-letters.tip': 'Look at the keys first, and leave the crossed ones alone.',
  'habit.same-place': 'Putting a letter back in the same wrong place',
  'habit.same-place.tip': 'A diamond has to move. Try it in another place.',
  'habit.rhyme-by-rhyme': 'Guessing rhymes one by one',
  'habit.rhyme-by-rhyme.tip':
    'When many words differ in one letter, try one word that holds several of those letters.',

  'game.think-five': 'Mark my words',
  'think-five.blurb': 'You hide five letters. I find them.',
  'think-five.opening': 'Think of a word of five letters, and mark my try.',
  'think-five.question': 'Is it “{word}”?',
  'think-five.how': 'Press a letter to change its mark.',
  'think-five.type': 'Type 1 to 5 to change the mark in that place, then Enter',
  'think-five.five-marks': 'Give each of the five letters one mark.',
  'think-five.no-other-place': 'Those marks can’t be true: a letter has nowhere else to go.',
  'think-five.clash': 'Those marks and row {row, number} can’t both be true. Check them, or undo.',
  'think-five.clash-all': 'Those marks and the rows above can’t all be true. Check them, or undo.',
  'think-five.stuck': 'I’m stuck!',
  'think-five.no-word': 'No word I know fits. Tell me yours, and I’ll check the marks.',
  'think-five.unsaid': 'Nothing fits that I would like to say. Shall we check the marks?',

  'think-five.rules.how':
    'Think of a word of five letters. I try a word, and you mark its letters, until I have found yours.',
  'think-five.rules.undo':
    'You can undo any answer, and I notice marks that can’t be true. Sometimes I try a word that cannot be yours, because it tells me more.',
  'think-five.rules.keys':
    '<b>Keys:</b> 1 to 5 change a mark, and Enter answers. ↑ and ↓ read the rows, and Space reads my try.',
  'think-five.example': 'I try “{guess}”, and you mark it against “{word}”.',
} as const
