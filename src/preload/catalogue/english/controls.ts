export const controls = {
  'window.title': '{title} – Guesswork',
  // A chance, as in "1 in 4,096".
  'format.one-in': '1 in {count, number}',

  'control.back': 'Back',
  'control.play': 'Play',
  'control.save': 'Save',
  'control.close-message': 'Close message',

  'field.peek': 'Show what is typed',
  // The label is that of a text field, such as "Name".
  'field.keys': 'On-screen keys: {label}',
  // The on-screen keys for names: this language's whole alphabet in lower case, in its own order,
  // with the accented letters that names need. Latin alphabets keep all of a to z.
  'field.letters': 'abcdefghijklmnopqrstuvwxyz',
  // Switches those keys to A to Z.
  'field.latin': 'Latin letters',
  'field.space': 'Space',
  'field.delete': 'Delete',
  'field.done': 'Done',

  'calendar.earlier': 'Earlier month',
  'calendar.later': 'Later month',
  'calendar.solved': 'solved',
  'calendar.not-solved': 'not solved',

  'shortcuts.title': 'Keyboard shortcuts',
  // Keys, as they are named on this language's keyboards.
  'shortcuts.key.escape': 'Esc',
  'shortcuts.key.tab': 'Tab',
  'shortcuts.key.enter': 'Enter',
  'shortcuts.key.backspace': 'Backspace',
  'shortcuts.key.letters': 'A–Z',
  'shortcuts.back': 'Go back. Your round is kept.',
  'shortcuts.move': 'Move between buttons',
  'shortcuts.pick': 'Pick from the menu, or pick a game',
  'shortcuts.guess': 'Make your guess, or play again',
  'shortcuts.letter': 'Hangman: type any letter',
  'shortcuts.whole-word': 'Hangman: guess the whole word',
  'shortcuts.answer': 'Answer higher, lower, or that’s my number',
  'shortcuts.same-answers': 'The same three answers',
  'shortcuts.places': 'Mark a letter’s places. Arrows and Space work too.',
  'shortcuts.absent': 'Not in my word',
  'shortcuts.undo': 'Undo your last answer',
  'shortcuts.show': 'Show these shortcuts',
} as const
