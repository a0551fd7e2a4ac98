export const fiveLetters = {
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
    'That word is not in my dictionary for this language, so nobody could try it. Pick another.',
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
  'five-letters.probing': 'It isn’t my word, but it tests useful letters.',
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
} as const
