export const path = {
  // Said aloud to a five-year-old.
  'beginner.build': 'Build the word',
  'beginner.first-letter': 'Which letter comes first?',
  'beginner.first-time': 'Right first time!',
  'path.passed': 'All the stars! Now for something new.',
  'path.stars': 'Stars: {stars, number} of {goal, number}',
  // For a parent, about letters or numbers. The child may be a boy or a girl.
  'path.known': 'Knows',
  'path.learning': 'Still learning',
  'path.new': 'Not checked yet',
  'path.mix-ups': 'Mixes up',
  'path.no-mix-ups': 'Nothing so far',
  'path.next': 'What comes next',
  'path.lesson-passed': 'Passed',
  'path.other-figures': 'Scores and rounds',
  'path.words-next':
    '{count, plural, one {# more word} other {# more words}} right first time, with few slips between.',
  'path.words-done': 'Every lesson is passed. Under Players, “{stage}” is the next step.',
  'path.numbers-next':
    '{count, plural, one {# round} other {# rounds}} in a row with every guess on the right side of the arrows.',
  'path.numbers-done':
    'Every lesson is passed. The number line of the usual game is the next step.',
  // Lessons. Those in reading may be about any language, and come with words as examples.
  'lesson.numbers': 'Up to {max, number}, wrong numbers fade',
  'lesson.numbers-alone': 'Up to {max, number}, with no fading',
  'lesson.first-letters': 'First letters',
  'lesson.more-letters': 'More letters',
  'lesson.first-syllables': 'First syllables',
  'lesson.more-syllables': 'More syllables',
  'lesson.closed-syllables': 'Syllables that end in a consonant',
  'lesson.marks': 'Letters with marks',
  'lesson.pairs': 'Two letters, one sound',
  'lesson.vowel-pairs': 'Longer vowel sounds',
  'lesson.nasals': 'Nasal vowels',
  'lesson.blends': 'Consonant blends',
  'lesson.doubles': 'Double and silent letters',
  'lesson.soft': 'Soft consonants',
  'lesson.silent-e': 'Silent e',
  'lesson.longer-words': 'Longer words',
} as const
