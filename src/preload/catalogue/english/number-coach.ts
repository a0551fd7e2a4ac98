export const numberCoach = {
  'number-coach.knew-higher':
    'You already knew it was higher than {guess, number}, so look at what is left before you guess.',
  'number-coach.knew-lower':
    'You already knew it was lower than {guess, number}, so look at what is left before you guess.',
  'number-coach.one-left': 'Only one number was left, and you tracked it down.',
  'number-coach.two-left': 'Two numbers were left, so either was a good pick.',
  'number-coach.last-life': 'On your last life, any number that still fitted was a fair try.',
  'number-coach.smart-hit':
    'You picked a smart place to split the numbers, and it was the answer too!',
  'number-coach.middle':
    'Right in the middle: whatever the answer, about half of the numbers had to go.',
  'number-coach.near-middle': 'That was close enough to the middle to be as good as any guess.',
  'number-coach.lucky-hit':
    'What a lucky hit, but on most days a guess near the middle gets you there sooner.',
  'number-coach.fair-hit':
    'You found it, and a guess a little nearer the middle would have been even safer.',
  'number-coach.edge':
    'A miss at the very edge rules out just one number, so try the middle of what is left.',
  'number-coach.unsafe-above':
    'There were too many numbers above {guess, number} for your lives, so aim for the middle to be sure of winning.',
  'number-coach.unsafe-below':
    'There were too many numbers below {guess, number} for your lives, so aim for the middle to be sure of winning.',
  'number-coach.most-above':
    'Most of the numbers were above {guess, number}, so go higher to leave about as many on each side.',
  'number-coach.most-below':
    'Most of the numbers were below {guess, number}, so go lower to leave about as many on each side.',
  'number-coach.more-above':
    'Good guess, and a little higher than {guess, number} would have split the numbers more evenly.',
  'number-coach.more-below':
    'Good guess, and a little lower than {guess, number} would have split the numbers more evenly.',
  'number-coach.few-lives':
    'With so few lives, many guesses had the same chance of winning, so skill shows how well you split the numbers.',
  'number-coach.no-choice':
    'No guess was better than another in this round, so it was all down to luck.',
} as const
