export const safe = {
  // The symbols, as they are read out in a list.
  'safe.name.star': 'star',
  'safe.name.moon': 'moon',
  'safe.name.heart': 'heart',
  'safe.name.leaf': 'leaf',
  'safe.name.drop': 'drop',
  'safe.name.bell': 'bell',
  'safe.name.gem': 'diamond',
  'safe.name.flower': 'flower',
  // As the {symbol} of the coach’s sentences: with an article or in a case, if the language needs one.
  'safe.object.star': 'star',
  'safe.object.moon': 'moon',
  'safe.object.heart': 'heart',
  'safe.object.leaf': 'leaf',
  'safe.object.drop': 'drop',
  'safe.object.bell': 'bell',
  'safe.object.gem': 'diamond',
  'safe.object.flower': 'flower',
  'safe.object.digit': '{digit}',

  // Kinds of safe.
  'safe.level.small': 'Small',
  'safe.level.classic': 'Classic',
  'safe.level.digits': 'Digits',
  'safe.level.large': 'Large',
  'safe.size': '{places, number} places, {symbols, number} symbols',
  'safe.size-digits': '{places, number} different digits',

  // A symbol that is right and in its place, and one that is right but belongs in another.
  'safe.right-place': 'In place',
  'safe.wrong-place': 'Misplaced',
  'safe.answer': '{exact, number} in place, {near, number} misplaced',
  // Said to a beginner, for each place in turn.
  'safe.marked-here': '{name} is right',
  'safe.marked-elsewhere': '{name} goes somewhere else',
  'safe.marked-absent': '{name} is not needed',
  'safe.rows': 'Tries so far',
  'safe.row': 'Row {row, number}: {symbols}. {answer}.',
  'safe.fits':
    '{count, plural, one {Only # combination still fits.} other {# combinations still fit.}}',

  'safe.dials': 'Combination',
  'safe.symbols': 'Symbols',
  'safe.place': 'Place {place, number}: {name}',
  // Both stand for {name} above.
  'safe.empty': 'empty',
  'safe.hidden': 'hidden',
  'safe.peek': 'Show the symbols',
  'safe.hold': 'Hold place {place, number} for the next try',
  'safe.held': 'Place {place, number} is held',
  'safe.released': 'Place {place, number} is free',
  'safe.cross': 'Cross out: {name}',
  'safe.crossed': 'Crossed out: {name}',
  'safe.uncrossed': 'Back in: {name}',
  // For screen readers. {keys} is a list such as “1 star, 2 moon”.
  'safe.type-symbols': 'Type the symbols: {keys}',
  'safe.type-digits': 'Type the digits',
  // In the list of keys.
  'safe.shortcut.hold': 'At a safe, hold a place for the next try',
  'safe.shortcut.cross': 'At a safe, cross out the symbol typed next',

  'safe.unfinished': 'Fill all {places, number} places first.',
  'safe.too-long': 'There are only {places, number} places.',
  'safe.not-a-symbol': 'Use only {first} to {last}.',
  'safe.doubled': 'Use each digit only once.',
  'safe.rules.doubles':
    'A symbol may be used more than once, except on Digits. Each symbol of the combination is counted only once: if it has one star and a try has two, only one of them counts.',
} as const
