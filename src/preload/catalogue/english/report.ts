export const report = {
  'report.title': 'Class report',
  // The name of a saved file.
  'report.file-name': 'Report on {list}',
  'report.export': 'Export as CSV',
  'report.period': 'Period',
  'report.period.all': 'All time',
  'report.period.today': 'Today',
  'report.period.week': 'Last 7 days',
  'report.period.month': 'Last 30 days',
  'report.period.dates': 'Other dates',
  // Labels of two date fields.
  'report.from': 'From',
  'report.to': 'To',
  'report.all-groups': 'All groups',
  'report.order': 'The hardest words and the pupils who need help come first.',
  'report.empty': 'Nobody has tried these words in this period.',
  'report.omitted':
    '{count, plural, one {# easier or untried word is} other {# easier or untried words are}} left out.',

  // How well one pupil knows one word.
  'report.mastered': 'Mastered',
  'report.shaky': 'Shaky',
  'report.not-tried': 'Not tried',
  'report.helped': 'Had a hint',
  // How many are mastered, in a narrow heading: "12 of 28".
  'report.share': '{count, number} of {total, number}',
  'report.more': '{count, number} more',

  'report.column.pupil': 'Pupil',
  'report.column.group': 'Group',
  'report.column.word': 'Word',
  'report.column.mastery': 'Progress',
  'report.column.tries': 'Tries',
  'report.column.misses': 'Wrong tries',
  'report.column.helped': 'Tries with a hint',
  'report.column.misspellings': 'Misspellings',
} as const
