export const thinkWord = {
  'game.think-word': 'Think of a word',
  'example.your-word': 'Say you think of the word “{word}”.',
  'example.present': 'The word “{word}” has the letter {letter}, so you mark where.',
  'example.absent': 'The word “{word}” has no letter {letter}, so I lose a life.',

  'think-word.blurb': 'You pick a word for me to guess.',
  'think-word.length': 'Length of my word',
  'think-word.fewer': 'Fewer letters',
  'think-word.more': 'More letters',
  'think-word.question': 'Does your word have the letter {letter}?',
  'think-word.mark': 'Mark every place where <b>{letter}</b> goes.',
  // `letters` are accented forms, as in "E also stands for É, È, Ê".
  'think-word.includes': '{letter} also stands for {letters}.',
  // Such as Ñ in Spanish, which is asked for separately and is not an N.
  'think-word.apart':
    '{count, plural, =1 {{letters} is a letter of its own.} other {{letters} are letters of their own.}}',
  'think-word.places': 'Places in your word',
  'think-word.place': 'Place {place, number}',
  'think-word.place-holds': 'Place {place, number}: {letter}',
  'think-word.present': 'Yes, it goes there',
  'think-word.absent': 'Not in my word',
  'think-word.no-fit': 'No word I know fits, so I’m going by feel.',
  'think-word.lives': 'I have {count, plural, one {# life} other {# lives}}.',
  'think-word.beaten': 'You beat me!',
  'think-word.out-of-lives':
    'I’m out of lives after {count, plural, one {# guess} other {# guesses}}.',
  'think-word.rules.how':
    'Think of a word with {min, number} to {max, plural, one {# letter} other {# letters}}, and tell me how long it is.',
  'think-word.rules.answer':
    'I ask for one letter at a time. Mark every place where it goes, or say “Not in my word”.',
  'think-word.rules.lives':
    'I have {lives, plural, one {# life} other {# lives}}, and each miss costs me one. If I run out, you win!',
  'think-word.rules.undo':
    'Made a slip? Undo takes your last answer back. There are no points in this game.',
  'think-word.rules.tip': '<b>A tip:</b> short words with lots of rhymes are the hardest for me.',

  'think-word.bad-length':
    'Think of a word with {min, number} to {max, plural, one {# letter} other {# letters}}.',
  'think-word.bad-place': 'The word has only {length, plural, one {# letter} other {# letters}}.',
  'think-word.place-taken': 'Place {place, number} already holds {letter}.',
  'think-word.not-a-word': 'Type your word with letters only.',
  'think-word.other-length':
    'Your word had {length, plural, one {# letter} other {# letters}}, not {typed, number}.',
  'think-word.said-absent':
    'You said {letter} was not in the word, but it is in {count, plural, one {place} other {places}} {places}.',
  'think-word.said-present':
    'You said {letter} was in {count, plural, one {place} other {places}} {places}, but it is not in the word.',
  'think-word.said-elsewhere':
    'You said {letter} was in {saidCount, plural, one {place} other {places}} {said}, but it is in {count, plural, one {place} other {places}} {places}.',
} as const
