export const training = {
  'training.title': 'Train',
  'training.invite': 'Every puzzle has one answer. Can you find it?',
  'training.due':
    '{count, plural, one {# of your own mistakes is ready for another try.} other {# of your own mistakes are ready for another try.}}',
  'training.none-due': 'I have fresh puzzles at your level.',
  'training.start': 'Start the puzzles',
  // Before a button for each game.
  'training.one-game': 'Or just one game:',
  'training.print': 'Print puzzles',
  'training.rating': 'Puzzle rating',
  'training.no-rating': 'Answer a puzzle to get your rating.',
  'training.solved': 'Solved: {count, number}',
  'training.longest': 'Hardest: {steps, plural, one {# step} other {# steps}}',
  'training.week': 'Solved in the last seven days',
  'training.habits': 'Your habits',
  'training.no-habits': 'I see no bad habits. I’ll keep an eye on your rounds.',
  'training.unwatched': 'Play a few more rounds, and I’ll tell you what I notice.',
  // Starts a set of puzzles about one habit.
  'training.drill': 'Practise this',
  // A bad habit that the player no longer has.
  'training.gone': 'Gone!',
  'training.lately':
    'Lately in {shown, number} of {rounds, plural, one {# round} other {# rounds}}.',

  'habit.edge': 'Guessing near the edge',
  'habit.edge.tip': 'Aim for the middle of what is left.',
  'habit.ruled-out': 'Forgetting what is ruled out',
  'habit.ruled-out.tip': 'Check the answers so far before you guess.',
  'habit.vowels': 'Going through all the vowels',
  'habit.vowels.tip': 'Once you have a vowel or two, try the consonants that go with them.',
  'habit.rare-letters': 'Rare letters too early',
  'habit.rare-letters.tip': 'Start with the letters that most words have.',
  'habit.category': 'Ignoring the category',
  'habit.category.tip': 'Think of words that belong in the category.',
  'habit.blanks': 'Not looking at the blanks',
  'habit.blanks.tip': 'Try a letter in the blanks in your head first. Could it make a word?',

  'training.progress': 'Puzzle {number, number} of {total, number}',
  'training.own': 'You have been here before. Can you do better?',
  // Of reasoning: how hard a puzzle is.
  'training.steps': '{steps, plural, one {# step} other {# steps}}',
  'training.check': 'Check',
  'training.right': 'Yes, that’s it!',
  'training.wrong': 'Not this time',
  'training.answer': 'Answer: {answer}',
  'training.reasoning': 'How to find it',
  'training.next-step': 'Next step',
  'training.next': 'Next puzzle',
  'training.results': 'See how you did',
  'training.score': '{right, number} of {total, number} right',
  'training.perfect': 'Not one slip. Well done!',
  'training.done': 'Every puzzle makes you a sharper guesser.',
  'training.again': 'Another set',
  'training.finish': 'Done',
  'training.no-puzzle': 'Start a set of puzzles first.',
  'training.none-for-game': 'I have no puzzles for that game.',

  // On paper.
  'training.sheet': 'Puzzles',
  'training.sheet-task': 'Each puzzle has one answer. Work it out, and write it on the line.',
  'table.training': 'Training',
} as const
