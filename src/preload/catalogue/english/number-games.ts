export const numberGames = {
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

  'guess-number.blurb': 'I pick a number. You find it.',
  'guess-number.today': 'Today’s number',
  'guess-number.play-today': 'Play the number',
  'guess-number.secret-kind': 'A number',
  'guess-number.secret': 'Secret number',
  'guess-number.secret-within': 'Secret number, {min, number} to {max, number}',
  // {odds} is "55%" or "1 in 2,000".
  'guess-number.odds': 'Hardcore odds {odds}',
  'guess-number.hardcore-detail':
    'You get {lives, plural, one {# life} other {# lives}}. Perfect play wins {odds} of rounds.',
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
  'guess-number.par': 'Par is {par, number}.',
  'guess-number.lost': 'My number was {number, number}',
  'guess-number.another-go': 'Have another go!',
  'guess-number.rules.how':
    'After each guess I say “higher” or “lower”. A guess in the middle rules out the most.',
  'guess-number.rules.par-heading': 'Par',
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
  'guess-number.rules.custom':
    '<b>Custom</b> is any range within {min, number} to {max, number}, unranked.',

  'think-number.blurb': 'You pick a number for me to guess.',
  'think-number.one-lie': 'One lie',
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
} as const
