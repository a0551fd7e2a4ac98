export const crackSafe = {
  'game.crack-safe': 'Crack the safe',
  'crack-safe.blurb': 'I hide a combination. You work it out.',
  // The game’s name for a child who is just starting to read.
  'crack-safe.beginner': 'Treasure',
  'crack-safe.today': 'Today’s safe',
  'crack-safe.play-today': 'Crack the safe',
  'crack-safe.daily': 'Guesswork daily safe, {date}',
  'crack-safe.clock-board': 'Safes against the clock',
  'crack-safe.secret-kind': 'A combination',
  'crack-safe.helper': 'Count what still fits',
  'crack-safe.helper-detail': 'I say how many combinations are left. Unranked.',
  'crack-safe.by-place': 'Mark each place',
  'crack-safe.by-place-detail': 'On Small, I show which symbols are right. Unranked.',
  'crack-safe.by-place-small': 'Only the small safe can be marked place by place.',
  'crack-safe.by-place-chart': 'Small, place by place',

  'crack-safe.opening': 'Can you open my safe?',
  'crack-safe.opening-friend': 'I’m guarding a secret combination',
  'crack-safe.pick': 'Pick {places, number} symbols. Some may be the same.',
  'crack-safe.pick-digits': 'Pick {places, number} different digits.',
  // To a beginner who has outgrown the marks on each place.
  'crack-safe.only-counts': 'Now I only say how many are right, not which ones.',
  // The button on the safe’s handle.
  'crack-safe.try': 'Try it',
  'crack-safe.repeat': 'You tried that in row {row, number}.',
  // {symbols} is a list such as “star, star, moon”.
  'crack-safe.hint': 'Hint: try {symbols}.',
  'crack-safe.won': 'Click! The safe is open!',
  'crack-safe.lost': 'The safe stays shut',
  'crack-safe.it-was': 'It was {symbols}.',
  'crack-safe.teams':
    'Teams take turns on one safe. Getting closer than any row before scores, and so does opening it.',

  'crack-safe.rules.how': 'I lock the safe with a row of symbols, and you try to find it.',
  'crack-safe.rules.answers':
    'After each try I say how many symbols are in place, and how many are right but misplaced. I don’t say which ones: compare the rows to work that out.',
  'crack-safe.rules.combination-heading': 'Combination',
  'crack-safe.rules.tries-heading': 'Tries',
  'crack-safe.rules.par':
    '<b>Par</b> is the most tries that the best known play ever needs. You score {points, number} × par ÷ your tries. The leaderboard goes by fewest tries, then time.',
  'crack-safe.rules.notes':
    'Click, drag or type the symbols. A <b>padlock</b> holds a symbol for the next try, and a <b>cross</b> marks one that you have ruled out. A repeated or unfinished try costs nothing.',
  'crack-safe.rules.keys':
    '<b>Keys:</b> digits set the symbols, Enter tries them, H holds a place, X and a digit crosses out, and ↑ and ↓ read the rows.',

  'crack-safe.example.opening': 'I have locked the safe with three symbols.',
  'crack-safe.example.1': 'Nothing is right, so there is no star.',
  'crack-safe.example.2': 'All three are right, but only one is in place.',
  'crack-safe.example.3': 'Swap two. Now none is in place, so the moon was not the one.',
  'crack-safe.example.4': 'Keep the heart where it was in row 2, and swap the others. Open!',
  'crack-safe.rising': 'Follows your rating',
} as const
