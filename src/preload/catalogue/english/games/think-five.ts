export const thinkFive = {
  'game.think-five': 'Mark my words',
  'think-five.blurb': 'You hide five letters. I find them.',
  'think-five.opening': 'Think of a word of five letters, and mark my try.',
  'think-five.question': 'Is it “{word}”?',
  'think-five.how': 'Click a letter, or press 1 to 5, to change its mark.',
  'think-five.type': 'Type 1 to 5 to change the mark in that place, then Enter',
  'think-five.five-marks': 'Give each of the five letters one mark.',
  'think-five.no-other-place': 'Those marks can’t be true: a letter has nowhere else to go.',
  'think-five.clash': 'Those marks and row {row, number} can’t both be true. Check them, or undo.',
  'think-five.clash-all': 'Those marks and the rows above can’t all be true. Check them, or undo.',
  'think-five.stuck': 'I’m stuck!',
  'think-five.no-word': 'No word I know fits. Tell me yours, and I’ll check the marks.',
  'think-five.unsaid': 'Nothing fits that I would like to say. Shall we check the marks?',

  'think-five.rules.how':
    'Think of a word of five letters. I try a word, and you mark its letters, until I have found yours.',
  'think-five.rules.undo':
    'You can undo any answer, and I notice marks that can’t be true. Sometimes I try a word that cannot be yours, because it tells me more.',
  'think-five.rules.keys':
    '<b>Keys:</b> 1 to 5 change a mark, and Enter answers. ↑ and ↓ read the rows, and Space reads my try.',
  'think-five.example': 'I try “{guess}”, and you mark it against “{word}”.',
} as const
