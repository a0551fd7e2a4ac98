export const thinkNumber = {
  'game.think-number': 'Pick a number',

  'example.your-number': 'Say you think of {number, number}.',

  'think-number.blurb': 'You pick a number for me to guess.',
  'think-number.lie': 'You may lie once',
  'think-number.lie-detail':
    'Give one false “higher” or “lower”, but own up to a hit. I’ll still find it.',
  'think-number.opening': 'Think of a number from {min, number} to {max, number}.',
  'think-number.opening-lie':
    'Think of a number from {min, number} to {max, number}. You may lie once.',
  'think-number.question': 'Is it {number, number}?',
  'think-number.pin': '{number, number}?',
  'think-number.fits': '{count, plural, one {# number still fits} other {# numbers still fit}}.',
  'think-number.last-fit': 'No other number fits.',
  // The player's three answers.
  'think-number.higher': 'My number is higher',
  'think-number.lower': 'My number is lower',
  'think-number.correct': 'That’s my number',
  'think-number.found': 'Your number is {number, number}!',
  'think-number.lied-higher': 'Your lie was “higher than {guess, number}”.',
  'think-number.lied-lower': 'Your lie was “lower than {guess, number}”.',
  'think-number.never-lied': 'And you never lied!',
  'think-number.rules.how':
    'Think of a number. I guess, and you tell me if yours is higher, lower or the same.',
  'think-number.rules.most-heading': 'I need at most',
  'think-number.rules.undo':
    'If an answer can’t be true, I tell you why, and you can undo. There are no lives or points.',
  'think-number.rules.lie':
    '<b>You may lie once</b>, if you switch that on: with up to {most, plural, one {# number} other {# numbers}}, give me one false “higher” or “lower”. I still find your number, and then your lie.',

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
