export const beginner = {
  // Asked when a player is added. The player may be a boy, a girl or an adult.
  'stage.question': 'Who is this player?',
  'stage.starting': 'Just starting to read',
  'stage.starting-detail': 'Pictures and a voice',
  // A child who can read.
  'stage.reading': 'Reading',
  'stage.reading-detail': 'Easy words and balloons',
  'stage.grown-up': 'Grown-up',
  'stage.grown-up-detail': 'The usual levels',
  // A button on the menu of a new profile.
  'stage.invite': 'Set up for a child',
  // The small picture that stands for a player, and the choice of having none.
  'avatar.title': 'Picture',
  'avatar.none': 'First letter of the name',
  'avatar.play-as': 'Play as {name}',
  'letter-case.title': 'Letters',
  'letter-case.capitals': 'Capitals',
  'letter-case.lower-case': 'Lower case',
  'beginner.hit': 'Yes, {letter}!',
  'beginner.miss': 'No {letter} this time',
  'beginner.hint': 'Try {letter}',
  'beginner.higher': 'It’s bigger than {number, number}',
  'beginner.lower': 'It’s smaller than {number, number}',
  'beginner.keep-going': 'Keep going!',
  'beginner.well-done': 'Well done!',
  'beginner.another': 'Good try! Let’s do another.',
} as const
