export const wordNotes = {
  'word-notes.title': 'About these words',
  'word-notes.hear': 'Hear word {number, number}',
  // A switch, for a word of a saved list that has been typed over.
  'word-notes.same': '“{word}” is the same word as “{before}”',
  'word-notes.afresh': 'Otherwise everyone starts it afresh.',
  'word-notes.kept': 'Its tries are kept, and marked again by the new spelling.',
  // {others} is a list of words.
  'word-notes.homophone': '“{word}” sounds like {others}. Give it a sentence as its clue.',
} as const
