export const spell = {
  'game.spell': 'Spell it',
  'spell.blurb': 'I say a word. You spell it.',

  'spell.ask.unscramble': 'Put the letters in order.',
  'spell.ask.gaps': 'Fill the gaps: write the whole word.',
  'spell.ask.whole': 'Spell the whole word.',
  'spell.listen': 'Listen carefully!',
  'spell.look': 'Look carefully, then I hide it!',
  'spell.answer': 'Your spelling',
  // A button that hands in the answer.
  'spell.check': 'Check',
  'spell.letters': 'Letters to put in order',
  'spell.copy': 'Now type it just as you see it.',
  'spell.shown': 'Here is the word.',

  'spell.slip.missing': 'Nearly! The letter “{letter}” is missing.',
  'spell.slip.extra': 'Nearly! There is one “{letter}” too many.',
  'spell.slip.wrong': 'Nearly! One letter should be “{letter}”.',
  'spell.slip.accent': 'Nearly! Look closely at the letter “{letter}”.',
  'spell.slip.swapped': 'Nearly! Two letters have changed places.',
  'spell.slip.several': 'Good try! Look at the marked letters.',
  // These label two rows of letters, one above the other.
  'spell.you-wrote': 'You wrote',
  'spell.it-is': 'The word is',

  'spell.right': 'Yes, “{word}”!',
  'spell.mastered': 'You have mastered this word!',
  'spell.steps-up': 'Next time it will be a little harder.',
  'spell.comes-back': 'That one was tricky, so we will practise it again.',
  'spell.list-mastered': 'You have mastered the whole list!',
  'spell.list-end': 'That was the last word of the list.',
  'spell.stars': '{count, plural, one {# star} other {# stars}} out of 3 for this word',
  'spell.position': 'Word {position, number} of {size, number}',
  'spell.other-list': 'Choose a list',

  'spell.own-list': 'My list',
  'spell.rules.how':
    'Listen to the word and its sentence, then spell it. If this computer has no voice, you see the word for a moment instead.',
  'spell.rules.slip':
    'After a slip I show which letters went wrong, and you type the word correctly. Accents count, and so do a word’s own capitals.',
  'spell.rules.steps':
    'Each word has three steps: unscramble it, fill its gaps, and spell it whole. Getting it right first time climbs a step, and a slip goes down one.',
  'spell.rules.schedule':
    'A missed word comes back after a few minutes. A mastered word comes back after some days, and then less and less often.',
  'spell.rules.hint': 'A hint makes the word one step easier, but that try earns no star.',
  'spell.example.opening': 'I say “{word}”.',
  'spell.example.answer': 'You type “{word}”.',
  'spell.muted': 'The sound is off. Press the ear to hear the word.',
  'spell.unmute': 'Turn the sound on and hear the word',
  // A button that shows the word for a moment.
  'spell.show': 'Show me',
  // The key that makes the next letter a capital.
  'spell.shift': 'Capital letter',
  'spell.slip.capital': 'Nearly! Check the capitals.',
  'spell.was-shown': 'Good practice! Next time, try it without looking.',
  'spell.looked-again': 'Good practice! Next time, try it with just one look.',
  'spell.another-day': 'Spell it again on another day to master it.',
  'spell.rules.mastery':
    'A word is mastered once you have spelled it whole, with no help, on two different days. A word that you asked to see is only practice.',
} as const
