export const numberRules = {
  'level.baby': 'Baby',
  'level.classic': 'Classic',
  'level.intermediate': 'Intermediate',
  'level.advanced': 'Advanced',
  'level.nostradamus': 'Nostradamus',
  'level.custom': 'Custom',
  'level.with-hardcore': '{level}, hardcore',
  'level.with-lie': '{level}, one lie allowed',
  'boards.hardcore': 'Hardcore',
  'boards.lie': 'Numbers with one lie',
  'boards.number-clock': 'Numbers against the clock',

  'number.empty': 'Type a number first.',
  'number.not-a-number': 'That is not a number. Use digits, like 7.',
  'number.not-whole': 'Whole numbers only, with nothing after a point or comma.',
  'number.exponent': 'Write the number out in full, without an “e”.',
  'number.other-base': 'That is computer notation. Use plain digits, like 16.',
  'number.bad-grouping': 'Type one number. Digits group in threes, like 1,000.',
  'number.mixed': 'That has letters or signs mixed in. Use digits only.',
  'number.not-plain': 'Use plain digits only.',
  'number.too-small': 'That is too small. The range is {min, number} to {max, number}.',
  'number.too-big': 'That is too big. The range is {min, number} to {max, number}.',
  'range.too-wide': 'A range must lie within {min, number} to {max, number}.',
  'range.backwards': 'Put the smaller number first.',
  'range.missing': 'Choose a range first.',

  'guess-number.no-hardcore': '{level} has no hardcore.',
  'guess-number.hardcore-lie': 'Choose hardcore or a lie, not both.',
  'guess-number.repeat': 'You have already tried {guess, number}.',
  'guess-number.daily': 'Guesswork daily number, {date}',

  'think-number.too-wide':
    'A lie is allowed with up to {most, plural, one {# number} other {# numbers}}.',
  'think-number.caught': 'Caught you! No number fits that, even with one lie.',
  'think-number.said-lower':
    'It can’t be higher than {guess, number}: you said it was lower than {earlier, number}.',
  'think-number.said-higher':
    'It can’t be lower than {guess, number}: you said it was higher than {earlier, number}.',
  'think-number.not-higher':
    'It can’t be higher than {guess, number}: that is the top of the range.',
  'think-number.not-lower':
    'It can’t be lower than {guess, number}: that is the bottom of the range.',
} as const
