export const guessNumber = {
  'beginner.numbers': 'Numbers',
  'beginner.pick-number': 'Which one could it be?',

  'game.guess-number': 'Guess my number',
  // Names both number games, whoever guesses.
  'guess-number.card': 'Numbers',

  'example.my-number': 'I pick a secret number.',
  'example.guess-number': 'You guess {number, number}.',

  // The coach’s one sentence on a guess. {below} and {above} count the numbers on each side of it.

  'number-coach.knew-higher':
    'You already knew it was higher than {guess, number}, so look at what is left before you guess.',
  'number-coach.knew-lower':
    'You already knew it was lower than {guess, number}, so look at what is left before you guess.',
  'number-coach.one-left': 'Only {guess, number} was left, and you tracked it down.',
  'number-coach.two-left': 'Two numbers were left, so {guess, number} was as good as the other.',
  'number-coach.last-life':
    'On your last life, {guess, number} was as good as any number that still fitted.',
  'number-coach.smart-hit':
    '{guess, number} was a smart place to split the numbers, and it was the answer too!',
  'number-coach.middle':
    '{guess, number} is right in the middle, with {below, number} below it and {above, number} above.',
  'number-coach.near-middle':
    'With {below, number} below it and {above, number} above, {guess, number} is not in the middle, but on average just as quick.',
  'number-coach.lucky-hit':
    '{guess, number} was a lucky hit, but on most days the middle gets you there sooner.',
  'number-coach.fair-hit':
    '{guess, number} found it, though a little nearer the middle would have been safer.',
  'number-coach.edge':
    'A miss at {guess, number}, on the very edge, rules out just one number, so try the middle.',
  'number-coach.unsafe-above':
    'There were too many numbers above {guess, number} for your lives, so aim for the middle to be sure of winning.',
  'number-coach.unsafe-below':
    'There were too many numbers below {guess, number} for your lives, so aim for the middle to be sure of winning.',
  'number-coach.most-above':
    'Most of the numbers were above {guess, number}, so go higher to leave about as many on each side.',
  'number-coach.most-below':
    'Most of the numbers were below {guess, number}, so go lower to leave about as many on each side.',
  'number-coach.more-above':
    '{guess, number} has {below, number} below it and {above, number} above, so a little higher is even better.',
  'number-coach.more-below':
    '{guess, number} has {below, number} below it and {above, number} above, so a little lower is even better.',
  'number-coach.few-lives':
    'With so few lives, many guesses had the same chance of winning, so skill shows how well you split the numbers.',
  'number-coach.seen': 'I had told you my number by then, so {guess, number} gets no marks.',
  'number-coach.no-choice':
    'No guess was better than another in this round, so it was all down to luck.',

  // In rounds where the computer may lie once.
  'number-coach.lie-note':
    'With a lie about, the best guess is the one that is quickest if the worst happens.',
  'number-coach.lie-best':
    'After {guess, number}, you needed at most {left, plural, one {# more guess} other {# more guesses}}, lie or no lie.',
  'number-coach.lie-hit': '{guess, number} was as safe as any guess, and it was the answer too!',
  'number-coach.lie-spent':
    'The lie had been told by now, and {guess, number} was a good way to split the {count, plural, one {# number} other {# numbers}} left.',
  'number-coach.lie-ruled-out':
    'Even with a lie, every number that fitted lay to one side of {guess, number}.',
  'number-coach.lie-more-above':
    'Allowing for the lie, a little higher than {guess, number} could have saved a guess.',
  'number-coach.lie-more-below':
    'Allowing for the lie, a little lower than {guess, number} could have saved a guess.',
  'number-coach.lie-most-above':
    'Allowing for the lie, most of the search still lay above {guess, number}, so go higher.',
  'number-coach.lie-most-below':
    'Allowing for the lie, most of the search still lay below {guess, number}, so go lower.',
  // {asked} is how often the player had guessed the same number before.
  'number-coach.again-best':
    'You had tried {guess, number} {asked, plural, one {once} other {# times}} before, and checking it was as quick as any guess.',
  'number-coach.again-slow':
    'You had tried {guess, number} {asked, plural, one {once} other {# times}} before, and a new number can catch a lie too.',
  'number-coach.again-useless':
    'You had tried {guess, number} {asked, plural, one {once} other {# times}} before, and it had nothing more to tell you.',

  'guess-number.blurb': 'I pick a number. You find it.',
  'guess-number.today': 'Today’s number',
  'guess-number.play-today': 'Play the number',
  'guess-number.secret-kind': 'A number',
  'guess-number.secret': 'Secret number',
  'guess-number.secret-within': 'Secret number, {min, number} to {max, number}',
  // {odds} is "55%" or "1 in 2,000".
  'guess-number.odds': 'Hardcore odds {odds}',
  'guess-number.hardcore-detail':
    'You get {lives, plural, one {# life} other {# lives}}. Chance of winning with perfect play: {odds}.',
  'guess-number.hardcore-unavailable': 'This level has no hardcore.',
  'guess-number.lie': 'I may lie once',
  'guess-number.lie-detail': 'One “higher” or “lower” may be false. Can you catch me out?',
  'guess-number.lie-warning': 'I may lie once.',
  // Follows “My number is higher” while that may be the lie.
  'guess-number.lie-doubt': 'Or so I say…',
  'guess-number.lie-caught': 'You’ve caught me in a lie! From now on I tell the truth.',
  'guess-number.lied-higher': 'My lie was “higher than {guess, number}”.',
  'guess-number.lied-lower': 'My lie was “lower than {guess, number}”.',
  'guess-number.never-lied': 'And I never lied!',
  'guess-number.opening': 'I’m thinking of a number',
  'guess-number.opening-friend': 'I’m keeping a secret number',
  'guess-number.higher': 'My number is higher',
  'guess-number.lower': 'My number is lower',
  'guess-number.somewhere': 'It’s somewhere from {min, number} to {max, number}.',
  'guess-number.one-left': 'Only one number is left!',
  'guess-number.ruled-out': 'That one was already ruled out. Try {min, number} to {max, number}.',
  'guess-number.hint': 'Hint: try {number, number}.',
  'guess-number.try': 'Try {number, number}',
  'guess-number.revealed': 'Psst… it’s {number, number}.',
  'guess-number.won': 'Yes, it’s {number, number}!',
  'guess-number.lost': 'My number was {number, number}',
  'guess-number.another-go': 'Have another go!',
  'guess-number.rules.how':
    'After each guess I say “higher” or “lower”. A guess in the middle rules out the most.',
  'guess-number.rules.lie-par-heading': 'Par with a lie',
  'guess-number.rules.lives-heading': 'Hardcore lives',
  'guess-number.rules.odds-heading': 'Best odds',
  'guess-number.rules.no-lives': 'none',
  'guess-number.rules.par':
    '<b>Par</b> is the most guesses that perfect play ever needs. You score {points, number} × par ÷ your guesses. The leaderboard goes by fewest guesses, then time.',
  'guess-number.rules.hardcore':
    '<b>Hardcore</b> takes a life for each wrong guess. Otherwise you can’t run out.',
  'guess-number.rules.lie':
    '<b>I may lie once</b>, if you switch that on: with up to {most, plural, one {# number} other {# numbers}}, one “higher” or “lower” may be false. I always own up to a hit, and you may repeat a guess.',
  'guess-number.rules.cheat':
    '<b>The cheat:</b> type #9999 and I show you my number. That round earns no score.',
  'guess-number.rules.custom':
    '<b>Custom</b> is any range within {min, number} to {max, number}, unranked.',
  'level.with-hardcore': '{level}, hardcore',
  'boards.hardcore': 'Hardcore',
  'boards.lie': 'Numbers with one lie',
  'boards.number-clock': 'Numbers against the clock',

  'guess-number.no-hardcore': '{level} has no hardcore.',
  'guess-number.hardcore-lie': 'Choose hardcore or a lie, not both.',
  'guess-number.repeat': 'You have already tried {guess, number}.',
  'guess-number.daily': 'Guesswork daily number, {date}',

  'guess-number.teams':
    'Teams take turns on one number. The nearer a guess is to the middle of what is left, the more it scores, and a hit scores extra.',

  // The tree of all the guesses that halving may make.
  'tree.title': 'Why is par {par, number}?',
  'tree.guess': 'Guess',
  'tree.tried': 'The middle of what is left',
  'tree.finds': 'Finds',
  'tree.in-all': 'In all',
  'tree.follow': 'Follow a number',
  'tree.found': '{number, number} takes {count, plural, one {# guess} other {# guesses}}',
  'tree.why':
    'Each guess can find twice as many numbers as the one before. With {fewer, plural, one {# guess} other {# guesses}} you can find at most {reach, plural, one {# number} other {# numbers}}. Here there are {size, number}, so <b>par is {par, number}</b>.',
} as const
