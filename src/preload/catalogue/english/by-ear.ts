// Mostly for screen readers. A message that ends in `keys` names the unseen field that takes them.
export const byEar = {
  'ear.number-keys': 'Type 1 for higher, 2 for lower, or 3 for that’s my number',
  'ear.word-keys': 'Type the letter’s places, then Enter, or N if it is not in your word',
  'ear.choice-keys': 'Type the number that you choose',
  // {choices} is like "1 arm, 2 key".
  'ear.choices': 'Choose from: {choices}.',
  'ear.review-keys': 'The left and right arrows step through the guesses',
  'ear.space-hint': 'Space says the board again.',
  'ear.marked': 'Place {place, number} marked',
  'ear.unmarked': 'Place {place, number} not marked',
  // Skill or luck, and its mark out of 100.
  'ear.meter': '{name}: {value, number}',
  'ear.missed': 'Missed: {guesses}.',
  'ear.report':
    '{list}: {pupils, plural, one {# pupil} other {# pupils}}. The hardest word is “{word}”.',
  // In the list of keys.
  'shortcuts.key.space': 'Space',
  'shortcuts.again': 'Hear the board again, from the voice or a screen reader',
} as const
