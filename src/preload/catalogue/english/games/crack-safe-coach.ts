export const crackSafeCoach = {
  // {rows} is a list of {count} row numbers, and {symbol} is one of `safe.object`.
  'safe-coach.ruled-out':
    '{count, plural, one {Row {rows}} other {Rows {rows}}} had shown that there is no {symbol}.',
  'safe-coach.left-out':
    '{count, plural, one {Row {rows}} other {Rows {rows}}} had shown that the combination has the {symbol} in it, and this try left it out.',
  'safe-coach.moved':
    '{count, plural, one {Row {rows}} other {Rows {rows}}} had shown that the {symbol} belongs in place {place, number}.',
  'safe-coach.wrong-place':
    '{count, plural, one {Row {rows}} other {Rows {rows}}} had shown that the {symbol} cannot be in place {place, number}.',
  'safe-coach.clash': 'If this were the combination, row {row, number} would have got {answer}.',
  'safe-coach.clash-marks':
    'If this were the combination, row {row, number} would have been marked differently.',
  'safe-coach.order-missed':
    'Only the order was left to find, so the symbols could have stayed the same.',
  'safe-coach.samey': 'So many of one symbol tell you little. Mix them to learn more.',
  'safe-coach.probe-missed':
    'It could have been right, but here a try that cannot be the combination tells more.',
  'safe-coach.uneven':
    'It could have left {most, number} of the {count, number} combinations. Another try leaves {fewest, number} at most.',
  'safe-coach.harder':
    'It could have been right, but another try leaves combinations that are easier to tell apart.',

  'safe-coach.only-one': 'Only this combination fitted every row, and you found it.',
  'safe-coach.probe':
    'It could not be the combination, but it was a clever test: at most {most, number} of {count, number} could be left.',
  'safe-coach.order':
    'Only the order was left to find, and this was one of {count, number} that fitted.',
  'safe-coach.hit': '{count, number} combinations fitted, and you picked the right one.',
  'safe-coach.opening':
    'A good start: whatever the answer, at most {most, number} of {count, number} combinations are left.',
  'safe-coach.fitted':
    'It fitted every row so far, and could leave at most {most, number} of {count, number} combinations.',
  'safe-coach.estimated':
    '{count, plural, one {The mark for try {tries} is an estimate} other {The marks for tries {tries} are estimates}}: there were too many ways to play on.',

  'safe-review.certain': 'What each place could be',
  'safe-review.place': 'Place {place, number}',
  // Names the choice between two pictures, for screen readers.
  'safe-review.show': 'Show',
  'safe-review.present': 'Certainly in it:',
  'safe-review.left':
    'The answer left <b>{left, number}</b> of {count, plural, one {# combination} other {# combinations}}.',
  'safe-review.fitting': 'Combinations that fitted',
  'safe-review.estimated': 'This mark is an estimate.',
  'safe-review.split': 'What each answer would leave',
  'safe-review.best-split': 'With a best try:',

  'habit.dead-symbols': 'Using symbols that are ruled out',
  'habit.dead-symbols.tip': 'Cross a symbol out as soon as you know it is not there.',
  'habit.earlier-rows': 'Forgetting earlier rows',
  'habit.earlier-rows.tip': 'Pretend your try is the combination, and check every row against it.',
  'habit.one-symbol': 'Trying one symbol at a time',
  'habit.one-symbol.tip': 'Put two or three different symbols in your first tries.',
} as const
