export const wordRules = {
  'difficulty.rising': 'Rising',
  'difficulty.easy': 'Easy',
  'difficulty.medium': 'Medium',
  'difficulty.hard': 'Hard',
  'boards.evil': 'Evil',
  'boards.word-clock': 'Words against the clock',

  'source.friend': 'A friend’s word',
  'source.challenge': 'Challenge',
  'source.evil': 'Evil hangman',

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

  'hangman.not-evil': 'Evil hangman cannot be played with that word.',
  'hangman.empty': 'Pick a letter first.',
  'hangman.not-a-letter': 'Only letters count here.',
  'hangman.other-alphabet': 'That letter is not in this word’s alphabet.',
  'hangman.letter-or-word': 'Type one letter, or the whole word.',
  'hangman.repeated-word': 'You have already guessed that word',
  'hangman.repeated-letter': 'You have already guessed that letter',
  // After É, È was typed; the letter is E.
  'hangman.same-key': 'That counts as {letter}, which you have already guessed',
  'hangman.wrong-length': 'The word has {length, plural, one {# letter} other {# letters}}.',
  'hangman.not-offered': 'Pick one of the letters on show.',
  'hangman.no-clue': 'This word has no clue.',
  'hangman.retry-repeat': 'You had already guessed that letter by then.',
  'hangman.daily': 'Guesswork daily word, {date}',

  'think-word.chart': 'The computer',
  'think-word.bad-length':
    'Think of a word with {min, number} to {max, plural, one {# letter} other {# letters}}.',
  'think-word.bad-place': 'The word has only {length, plural, one {# letter} other {# letters}}.',
  'think-word.place-taken': 'Place {place, number} already holds {letter}.',
  'think-word.not-asked': 'The computer is not asking for your word now.',
  'think-word.barred': 'That is a word I would rather not learn. Let’s play with another.',
  'think-word.not-a-word': 'Type your word with letters only.',
  'think-word.other-length':
    'Your word had {length, plural, one {# letter} other {# letters}}, not {typed, number}.',
  'think-word.said-absent':
    'You said {letter} was not in the word, but it is in {count, plural, one {place} other {places}} {places}.',
  'think-word.said-present':
    'You said {letter} was in {count, plural, one {place} other {places}} {places}, but it is not in the word.',
  'think-word.said-elsewhere':
    'You said {letter} was in {saidCount, plural, one {place} other {places}} {said}, but it is in {count, plural, one {place} other {places}} {places}.',
} as const
