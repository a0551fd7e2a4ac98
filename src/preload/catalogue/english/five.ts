export const five = {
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
  'five.not-letters': 'Use only letters of the language we are playing in.',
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
} as const
