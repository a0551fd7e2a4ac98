export const training = {
  'training.title': 'Train',
  'training.invite': 'One guess in each puzzle',
  'training.due':
    '{count, plural, one {# of your own mistakes is ready for another try.} other {# of your own mistakes are ready for another try.}}',
  'training.none-due': 'No mistakes are waiting, so here are fresh puzzles at your level.',
  'training.start': 'Train for two minutes',
  'training.habits': 'Your habits',
  'training.no-habits': 'I see no bad habits. I’ll keep an eye on your rounds.',
  // Starts a set of puzzles about one habit.
  'training.drill': 'Practise this',
  // A bad habit that the player no longer has.
  'training.gone': 'Gone!',
  'training.lately':
    'Lately in {shown, number} of {chances, plural, one {# guess} other {# guesses}}.',
  'training.before': 'It used to be {shown, number} of {chances, number}.',

  'habit.edge': 'Guessing near the edge',
  'habit.edge.tip': 'Aim for the middle of what is left.',
  'habit.ruled-out': 'Forgetting what is ruled out',
  'habit.ruled-out.tip': 'Check the answers so far before you guess.',
  'habit.rare-letters': 'Rare letters too early',
  'habit.rare-letters.tip': 'Start with the letters that most words have.',
  'habit.category': 'Ignoring the category',
  'habit.category.tip': 'Think of words that belong in the category.',

  'training.progress': 'Puzzle {number, number} of {total, number}',
  'training.ask': 'What is your best guess here?',
  'training.own': 'You have been here before. Can you do better?',
  'training.fresh': 'A fresh position.',
  'training.recall':
    'The number is from {min, number} to {max, number}. These are the answers so far.',
  'training.higher': 'Higher than {guess, number}',
  'training.lower': 'Lower than {guess, number}',
  'training.right': '{guess} is a good guess!',
  'training.wrong': 'There is a better guess than {guess}',
  'training.next': 'Next',
  'training.score': '{right, number} of {total, number} right',
  'training.perfect': 'Not one slip. Well done!',
  'training.done': 'Every puzzle makes you a sharper guesser.',
  'training.again': 'Another set',
  'training.finish': 'Done',
  'training.no-puzzle': 'Start a set of puzzles first.',
  'table.training': 'Training',
} as const
