export const puzzles = {
  'puzzle.number': '{number, number}',
  // Answers in the number game. The sentences below quote them as {said}, {first} and {second}.
  'puzzle.said-higher': 'Higher than {guess, number}',
  'puzzle.said-lower': 'Lower than {guess, number}',
  'puzzle.range': 'My number is from {min, number} to {max, number}.',
  'puzzle.only-number': 'Only one number fits. Which?',
  'puzzle.middle': 'Which guess cuts what is left in half?',
  'puzzle.lie': 'One of my answers was a lie. Which?',
  'puzzle.despite-lie': 'One of my answers was a lie. What is my number?',
  'puzzle.bound-higher': '“{said}” means {bound, number} or more.',
  'puzzle.bound-lower': '“{said}” means {bound, number} or less.',
  'puzzle.middle-is':
    'The middle of {min, number} to {max, number} is {guess, number}: {below, number} below it, and {above, number} above.',
  'puzzle.clash': '“{first}” and “{second}” can’t both be true.',
  'puzzle.in-both': 'I lied only once, so it was the answer that is in both pairs: “{said}”.',
  'puzzle.ruled-out': '“{said}” rules out {guess, number}.',
  'puzzle.two-lies': '{guess, number} would need two lies: “{first}” and “{second}”.',
  'puzzle.uneven': '{guess, number} leaves {below, number} below it, and {above, number} above.',

  'puzzle.which-picture': 'Which picture is this word?',
  'puzzle.only-word': 'Only one word fits. Which?',
  'puzzle.last-life': 'One life left! Which letter is sure to be safe?',
  'puzzle.likely-letter': 'One letter is far likelier than the rest. Which?',
  // Before a row of letters that missed.
  'puzzle.word.misses': 'Not in the word:',
  'puzzle.word.tried': 'That letter has been tried already.',
  'puzzle.word.begins': 'It begins with {letters}. That leaves: {words}.',
  'puzzle.word.think':
    'Think of words in “{source}” with {length, plural, one {# letter} other {# letters}}.',
  'puzzle.word.other-letters': '“{word}” doesn’t match the letters on the board.',
  'puzzle.word.missed': 'It can’t be “{word}”, because the letter {letter} was a miss.',
  'puzzle.word.would-show': 'It can’t be “{word}”, or every {letter} in it would be showing.',
  'puzzle.word.unknown': 'I don’t know the word “{word}”.',
  'puzzle.word.try':
    'Try the letters that are left in place {place, number}. Only {letter} leads to a word.',
  'puzzle.word.say': 'Sound out {shape}. Place {place, number} needs {letter}.',
  'puzzle.word.fits': 'Look for words that fit. One is “{word}”.',
  'puzzle.word.fits-too': '“{word}” fits too.',
  'puzzle.word.in-all': 'Only the letter {letter} is in every one of them, so it can’t miss.',
  'puzzle.word.lacks': 'The word could be “{word}”, which has no {letter}.',
  'puzzle.word.unlikely':
    'The letter {letter} is in only {share, number, percent} of the words that fit.',
  'puzzle.word.such-as': 'That brings words to mind: {words}.',
  'puzzle.word.likeliest':
    'The letter {letter} is in {share, number, percent} of the words that fit. The next best is in {next, number, percent}.',

  'puzzle.combination': 'Only one combination fits these rows. Which?',
  'puzzle.other-marks': 'Your answer doesn’t fit row {row, number}.',
  // The safe’s reasons. A symbol is “right” if it is in the safe, whether in place or misplaced.
  'puzzle.safe.marks': 'Look at the marks in row {row, number}.',
  'puzzle.safe.no-pegs': 'Nothing in row {row, number} is right.',
  'puzzle.safe.all-pegs': 'Every symbol in row {row, number} is right.',
  'puzzle.safe.explained':
    'We already know what is right in row {row, number}, so the rest of it is wrong.',
  'puzzle.safe.needed':
    'To have so many right, row {row, number} needs every symbol that is not ruled out.',
  'puzzle.safe.none-in-place':
    'Nothing in row {row, number} is in place, so cross each symbol out where it stands.',
  'puzzle.safe.places-explained':
    'We already know what is in place in row {row, number}, so cross out the rest where it stands.',
  'puzzle.safe.places-needed':
    'Row {row, number} has {exact, number} in place, and there is only one way left for that.',
  'puzzle.safe.only-room': 'What is in the safe has to go where there is still room for it.',
  // {symbols} is a list such as “star and moon”.
  'puzzle.safe.out': 'Ruled out: {symbols}.',
  'puzzle.safe.in': 'In the safe: {symbols}.',
  'puzzle.safe.no-more': 'No more of these than we know of: {symbols}.',
  'puzzle.safe.placed': 'Place {place, number}: {symbol}.',
  'puzzle.safe.label': '{symbols}',
  'puzzle.safe.notes': 'What each place can still be',

  'puzzle.rhymes': 'Which try tells all of these words apart?',
  'puzzle.five.one-of': 'My word is one of these:',
  'puzzle.five.not-offered': 'Pick one of the tries on show.',
  'puzzle.five.in-place': 'Start with the letters that are in place: {shape}.',
  'puzzle.five.one-place':
    'The letter {letter} can’t be where it was tried, so only place {place, number} is left for it.',
  // {places} is a list of numbers.
  'puzzle.five.some-places':
    'The letter {letter} can’t be where it was tried, which leaves places {places}.',
  'puzzle.five.try-places':
    'Try {letter} in each of them. Only place {place, number} leads to a word.',
  'puzzle.five.differ': 'The words differ in just one letter: {letters}.',
  'puzzle.five.one-at-a-time': 'Trying one of them tests only one of those letters.',
  'puzzle.five.confuses': '“{word}” gets the same answer for {words}.',
  'puzzle.five.tests':
    '“{word}” tests {letters} at once. If none of them shows, it is the word that is left.',

  // What carries over to other rounds. {shape} is like “_NG”, and {filled} like “ING”.
  'lesson.ending':
    'Of the words that end in {shape}, {share, number, percent} end in {filled}, like “{example}”.',
  'lesson.pair':
    'Some letters go together: {shape} is {filled} in {share, number, percent} of cases, as in “{example}”.',
  'lesson.vowels':
    'Only {share, number, percent} of words with {length, plural, one {# letter} other {# letters}} have more than {count, plural, one {# vowel} other {# vowels}}, so it is time for consonants.',
  'lesson.opening':
    'The commonest letters in words with {length, plural, one {# letter} other {# letters}} are {letters}.',
  'lesson.lie-check':
    'Nothing but “{said}” ruled out {count, plural, one {# number} other {# numbers}}. It could have been the lie, so it needed checking.',
  'lesson.lie-clash':
    '“{first}” and “{second}” could not both be true, so the numbers behind each needed checking.',
} as const
