export const paper = {
  'paper.title': 'Worksheets',
  'paper.open': 'Worksheets for {name}',
  'paper.sheets': 'Sheets',
  'paper.size': 'Paper',
  'paper.size.A4': 'A4',
  // The American paper size.
  'paper.size.Letter': 'Letter',
  'paper.part': 'Words',
  'paper.shuffle': 'New puzzles',
  'paper.print': 'Print',
  'paper.save': 'Save as PDF',
  'paper.preview': 'What will be printed',
  'paper.nothing': 'Choose at least one sheet.',
  'paper.failed': 'That could not be printed. Check the printer, or save a PDF.',
  'paper.unsearchable': 'Too long or too short for the word search: {words}.',

  // Blanks for the pupil to fill in.
  'paper.name': 'Name',
  'paper.date': 'Date',

  'paper.write': 'Look, cover, write',
  'paper.write.how': 'Look at the word and say it. Cover it, write it, then check.',
  'paper.write.word': 'Word',
  'paper.write.try': 'Try {number, number}',
  'paper.gaps': 'Missing letters',
  'paper.gaps.how': 'Fill in the missing letters, then write the whole word.',
  'paper.search': 'Word search',
  'paper.search.how': 'Find each word. They go across, down and diagonally.',
  // The sheet with the answers.
  'paper.key': 'Answer key',
} as const
