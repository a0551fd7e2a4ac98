export const numbers = {
  'numbers.range': 'Range',
  'numbers.from': 'From',
  'numbers.to': 'To',
  'numbers.range-stays': 'For now it stays {min, number} to {max, number}.',
  'numbers.possible': 'Still possible: {min, number} to {max, number}',
  'numbers.history': 'Guesses so far',
  // Marks on a past guess.
  'numbers.higher': 'higher',
  'numbers.lower': 'lower',
  'numbers.correct': 'correct',
  'numbers.lie': 'the lie',
  // The key to the number line’s two kinds of band.
  'numbers.if-true':
    '{count, plural, =0 {No number} one {# number} other {# numbers}} if all was true',
  'numbers.if-lied':
    '{count, plural, =0 {No number} one {# number} other {# numbers}} if one answer was a lie',
  'numbers.your-guess': 'Your guess',
  'numbers.keypad': 'Keypad',
  'level.baby': 'Baby',
  'level.classic': 'Classic',
  'level.intermediate': 'Intermediate',
  'level.advanced': 'Advanced',
  'level.nostradamus': 'Nostradamus',
  'level.custom': 'Custom',
  'level.with-lie': '{level}, one lie allowed',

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

  'numbers.step': 'Step',
  'numbers.minus': 'minus',
  'numbers.decimal-mark': 'decimal point',
  'numbers.fraction-bar': 'fraction bar',
  'numbers.lie-label': 'One lie',
  'number.no-fractions': 'Whole numbers only here, and no fractions.',
  'number.over-zero': 'A fraction can’t have 0 below the bar.',
  'number.like': 'Type one number, like {number, number}.',
  'number.between':
    'That lies between {min, number} and {max, number}. We go in steps of {step, number}.',
  'range.too-many':
    'A range can hold at most {most, plural, one {# number} other {# numbers}}. Try a bigger step.',
  'range.too-fine':
    'That step is too small. Decimals may have {places, number} places, and denominators go up to {denominator, number}.',
  'range.no-step': 'The step has to be more than 0.',
  'range.off-step': 'Both ends have to be multiples of the step, {step, number}.',
  'range.in-steps': '{range} in steps of {step, number}',
  'range.step-is': 'We go in steps of {step, number}.',
  'range.ready-made': 'Ready-made ranges',
  'range.negatives': 'Below zero',
  'range.tenths': 'Tenths',
  'range.hundredths': 'Hundredths',
  'range.quarters': 'Quarters',
  'range.eighths': 'Eighths',
  'range.rules':
    'A custom range may hold negative numbers, decimals or fractions. Its step follows from how you type its ends, and you can change it.',
  'range.too-wide-for-lie':
    'A lie is allowed with up to {most, plural, one {# number} other {# numbers}}.',

  // For the voice. {parts} is a denominator, and `other` stands for 12.
  'spoken.over': '{count, number} over {parts, number}',
  'spoken.mixed': '{wholes, number} and {fraction}',
  'spoken.one-part':
    'one {parts, select, 2 {half} 3 {third} 4 {quarter} 5 {fifth} 6 {sixth} 7 {seventh} 8 {eighth} 9 {ninth} 10 {tenth} 11 {eleventh} other {twelfth}}',
  'spoken.parts':
    '{count, number} {parts, select, 3 {thirds} 4 {quarters} 5 {fifths} 6 {sixths} 7 {sevenths} 8 {eighths} 9 {ninths} 10 {tenths} 11 {elevenths} other {twelfths}}',
} as const
