export const spelling = {
  // The name of an earlier starter list. Those are English, which other languages have to say.
  'starter.name': 'Age {age, number}, list {number, number}',
  'starter.former': 'Earlier lists',
  'starter.title': 'Starter lists',
  // Chooses a school year, or a level of a published list.
  'starter.stage': 'Level',
  'starter.chosen-stage': 'Level: {stage}',
  'progress.saved-lists': 'My words',
  'progress.list': 'Word list',
  'progress.mastered': '{mastered, number} of {size, number} mastered',
  // How many words it is time to practise again.
  'progress.due': '{count, plural, one {# word due} other {# words due}}',
  'table.tries': 'Tries at spelling words',

  'scaffold.first': 'New words start with',
  // The game chooses the step by how the player is doing.
  'scaffold.auto': 'Automatic',
  // The three steps of learning a word, as short labels.
  'scaffold.unscramble': 'Unscramble',
  'scaffold.gaps': 'Fill the gaps',
  'scaffold.whole': 'Whole word',
} as const
