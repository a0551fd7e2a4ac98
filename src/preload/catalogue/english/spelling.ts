export const spelling = {
  // The starter lists are English words, which every other language has to say.
  'starter.name': 'Age {age, number}, list {number, number}',
  'starter.title': 'Starter lists in English',
  'progress.saved-lists': 'My words',
  'progress.list': 'Word list',
  'progress.mastered': '{mastered, number} of {size, number} mastered',
  // How many words it is time to practise again.
  'progress.due': '{count, plural, one {# word due} other {# words due}}',
  'table.tries': 'Tries at spelling words',
} as const
