export const thinkSafe = {
  'game.think-safe': 'Lock a safe',
  'think-safe.blurb': 'You pick a combination. I crack it.',
  // {size} is as in “4 places, 6 symbols”.
  'think-safe.opening': 'Think of a combination: {size}.',
  'think-safe.question': 'Is it {symbols}?',
  'think-safe.type': 'Type how many are in place, then how many are misplaced',
  'think-safe.too-many': 'The two counts can add up to {places, number} at most.',
  'think-safe.no-other-place': 'If all the others are in place, the last has nowhere else to go.',
  'think-safe.won': 'Click! I’m in!',
  'think-safe.impossible': 'Those answers can’t all be true',
  'think-safe.impossible-detail': 'Undo, or tell me your combination and I’ll find the slip.',
  'think-safe.find-slip': 'Find the slip',
  'think-safe.ask': 'What was your combination?',
  'think-safe.found-slip': 'Found it!',
  'think-safe.slip': 'Row {row, number} should have been {truth}. You said {said}.',
  'think-safe.note': 'Note your combination',
  'think-safe.note-detail': 'It is only to help you remember. I won’t look.',
  // Above the combination that the player has noted.
  'think-safe.yours': 'Yours',

  'think-safe.rules.how':
    'Think of a combination, and I try to find it. After each try, tell me how many of my symbols are in place, and how many are right but misplaced.',
  'think-safe.rules.undo':
    'You can undo any answer. If they can’t all be true, I notice at once and help you find the slip.',
  'think-safe.rules.keys': '<b>Keys:</b> type the two counts, then Enter. ↑ and ↓ read the rows.',
  'think-safe.rules.strategy':
    'On Small, Classic and Digits, nobody can need fewer tries on average than I do. Nobody knows the very best way to play Large. Sometimes I try a combination that cannot be right, because it tells me more.',
  'think-safe.example.opening': 'Say your combination is heart, star, leaf.',
  'think-safe.example.answer': 'Against heart, star, leaf, row {row, number} has {answer}.',
} as const
