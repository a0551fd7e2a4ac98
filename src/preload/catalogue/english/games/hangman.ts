export const hangman = {
  // All that follows is said aloud to a five-year-old, a boy or a girl.
  // The names of the two games.
  'beginner.words': 'Words',
  'beginner.what-is-it': 'What’s in the picture?',
  'beginner.good-try': 'Good try!',
  // The word was not found.
  'beginner.it-is': 'It’s “{word}”!',
  'game.hangman': 'Hangman',
  'example.my-word': 'I pick a secret word.',
  'example.guess-letter': 'You try the letter {letter}.',

  // The coach’s one sentence on a guess. {guess} is a capital letter, or a word in capitals. {source}
  // is the title of a category or list, which stays as it is. Words “fit” if the board allows them.
  // Where the letter I could be read as the robot, it is called “the letter”.

  // {holding} of the {count} words hold the letter, and the likeliest letter is in {most}.
  'word-coach.in-all':
    '{guess} is in {count, plural, =2 {both words} one {the # word} other {all # words}} in “{source}” that fit, so it could not miss.',
  'word-coach.in-most':
    '{guess} is in {holding, number} of the {count, plural, one {# word} other {# words}} in “{source}” that fit, and no letter is in more.',
  'word-coach.in-most-missed':
    '{guess} is in {holding, number} of the {count, plural, one {# word} other {# words}} in “{source}” that fit: as good a try as any, though it missed.',
  'word-coach.in-some':
    '{guess} is in {holding, number} of the {count, plural, one {# word} other {# words}} in “{source}” that fit, and another letter is in {most, number}.',
  'word-coach.in-few':
    '{guess} is in only {holding, number} of the {count, plural, one {# word} other {# words}} in “{source}” that fit, so look for a letter that is in {most, number}.',
  'word-coach.in-none':
    '{count, plural, =1 {{guess} is not in the only word in “{source}” that fits} =2 {{guess} is in neither of the words in “{source}” that fit} other {{guess} is in none of the # words in “{source}” that fit}}.',
  'word-coach.in-none-and-weak':
    'No word in “{source}” that fits has {guess}, and by spelling alone its chance was only {chance, number, percent}.',
  'word-coach.spelling-only':
    'By spelling alone, the letter {guess} was a fair try at {chance, number, percent}, but none of my words in “{source}” that fit has it.',
  'word-coach.spelling-mostly':
    'By spelling alone, the letter {guess} was a fair try at {chance, number, percent}, but it is in only {holding, number} of the {count, plural, one {# word} other {# words}} in “{source}” that fit.',
  'word-coach.only-in-source':
    '{guess} is in the only word in “{source}” that fits, and leaves {blanks, plural, one {# blank} other {# blanks}}.',
  'word-coach.only-word':
    '{guess} is in the only word that fits, and leaves {blanks, plural, one {# blank} other {# blanks}}.',
  // The next four are said once only one word fits.
  'word-coach.several':
    'You were down to one word, and the letter {guess} filled {count, plural, one {# blank} other {# blanks}} at once.',
  'word-coach.over-half':
    'With over half of the word showing, the letter {guess} was safe, and leaves {blanks, plural, one {# blank} other {# blanks}}.',
  'word-coach.one-blank': 'The letter {guess} was safe, and leaves just one blank to fill.',
  'word-coach.finished': 'The letter {guess} was all that the word still needed.',

  // {chance} is that of a hit, and {most} that of the likeliest letter.
  'word-coach.certain': 'By spelling, the letter {guess} was as good as certain, so it came free.',
  'word-coach.strong-hit':
    'By spelling, the letter {guess} was a strong try with a chance of {chance, number, percent}, and it paid off.',
  'word-coach.strong-miss':
    'The letter {guess} missed, but by spelling its chance of {chance, number, percent} was well worth taking.',
  'word-coach.fair':
    'By spelling, the letter {guess} had a chance of {chance, number, percent}, and another had {most, number, percent}.',
  'word-coach.weak':
    'The letter {guess} had a chance of only {chance, number, percent}, so think of words that fit and look for a letter with {most, number, percent}.',
  'word-coach.in-no-word':
    'None of my words that fit has {guess}, so try it in the blanks in your head first.',
  'word-coach.hopeless':
    'Hardly any word that fits has {guess}, so try it in the blanks in your head first.',
  'word-coach.long-shot': 'Hardly any word that fits has {guess}, so that was quite a long shot.',
  'word-coach.clued': 'You had a clue to go on, and your guess {guess} was right.',
  'word-coach.clue-missed':
    'Your guess {guess} suited the board, but the clue pointed another way.',
  'word-coach.pictured': 'You had a picture to go on, and your guess {guess} was right.',
  'word-coach.picture-missed':
    'Your guess {guess} suited the board, but the picture pointed another way.',
  'word-coach.knew-more':
    'Your guess {guess} was right, and you may have known something that I did not.',

  'word-coach.word-only': '{guess} was the only one of my words that fitted, and you spotted it.',
  'word-coach.word-fair':
    '{guess} was one of my {count, plural, one {# word} other {# words}} that fitted, and worth a try.',
  'word-coach.word-early':
    '{guess} was one of my {count, plural, one {# word} other {# words}} that fitted, and a letter tests many at once.',
  'word-coach.word-only-in':
    '{guess} was the only one of my words in “{source}” that fitted, and you spotted it.',
  'word-coach.word-not-in': '{guess} fits the board, but it is not one of my words in “{source}”.',
  'word-coach.word-unknown': '{guess} fits the board, but it is not a word that I expected here.',
  'word-coach.word-unfit':
    '{guess} does not fit the letters that you had tried, so check the board first.',

  // Evil hangman, where the computer hides behind every word that fits.
  'word-coach.evil-best':
    '{guess} is in {holding, number} of my {count, plural, one {# word} other {# words}}, and no letter corners me for fewer lives.',
  'word-coach.evil-costly':
    '{guess} is in {holding, number} of my {count, plural, one {# word} other {# words}}, but another letter corners me for fewer lives.',
  'word-coach.evil-all': '{guess} is in every word that I could hide behind, so it came free.',
  'word-coach.evil-none':
    '{count, plural, =1 {{guess} is not in the only word} =2 {{guess} is in neither of the words} other {{guess} is in none of the # words}} that I could hide behind.',

  // In a round that cannot be graded.
  'word-coach.plain-hit':
    'Your guess {guess} filled {count, plural, one {# blank} other {# blanks}}.',
  'word-coach.repeat': 'You had tried {guess} already, and under Strict that loses the round.',
  'word-coach.plain-miss': 'Your guess {guess} was a miss, and cost a life.',

  'word-coach.note-ungraded': 'I have no dictionary for this word, so I can’t grade your guesses.',
  'word-coach.note-evil': 'I gave you the hardest answer every time, so luck played no part.',
  'word-coach.note-list-only':
    'I have no dictionary in this language, so I went by the list alone.',
  'word-coach.note-unseen':
    'I don’t have the words of this list or category, so I went by spelling alone.',
  'word-coach.note-phrase': 'I look at each word on its own, not at what they mean together.',
  'word-coach.note-unknown': 'This word is not in my dictionary, so my grades are rough.',
  'word-coach.retry-letter': 'Try one letter.',

  // Drawn as tiles on the game’s card: a short word, with _ for a letter still to be guessed.
  'hangman.art': 'W_RD',
  'hangman.blurb': 'I pick a word. You find its letters.',
  'hangman.today': 'Today’s word',
  'hangman.play-today': 'Play the word',
  'hangman.secret-kind': 'A word or phrase',
  'hangman.secret': 'Secret word',
  'hangman.secret-clue': 'Clue (if you like)',
  'hangman.words': 'Words',
  'hangman.all-words': 'All words',
  'hangman.all-categories': 'All categories',
  'hangman.own-list': 'My own list',
  'hangman.list-position': '{list} · {position, number} of {size, number}',
  'hangman.list-missed': '{list} · missed words',
  'hangman.evil': 'Evil',
  'hangman.evil-detail':
    'I never settle on a word, but every answer stays true. You get extra lives.',
  'hangman.strict': 'Strict',
  'hangman.strict-detail': 'Guessing a letter twice loses the round.',
  'hangman.clue': 'Clue',
  'hangman.clue-cost': '−{share, number, percent} score',
  // For screen readers. {source} is the category or list, and {tiles} is like "C, blank, T".
  'hangman.board': '{source}: {tiles}.',
  'hangman.whole-word': 'Whole word',
  'hangman.whole-word-label': 'The whole word',
  'hangman.whole-word-cost': 'A wrong word costs a life',
  'hangman.opening': 'Pick a letter',
  'hangman.opening-evil': 'I’m playing evil',
  'hangman.opening-evil-detail': 'I keep swapping my word, but every answer I give stays true.',
  'hangman.strict-warning': 'Strict: don’t repeat a letter!',
  'hangman.hit': 'Yes! {letter} is in {count, plural, one {# place} other {# places}}',
  'hangman.miss': 'No {letter} here',
  'hangman.wrong-word': 'No, it isn’t {word}',
  'hangman.hint': 'Hint: try {letter}',
  'hangman.won': 'Yes, it’s “{word}”!',
  'hangman.lost-no-word': 'I never even picked a word',
  'hangman.lost-by-repeat': 'You have already guessed that letter, and Strict is on.',
  // How evil hangman swapped its word. {words} is like "cat › cot › dot".
  'hangman.dodges': 'How I dodged',
  'hangman.dodges-trail': 'How I dodged: {words}',
  'hangman.dodges.tried': 'You tried',
  'hangman.dodges.said': 'I said',
  'hangman.dodges.left': 'Words left to me',
  'hangman.dodges.example': 'Such as',
  'hangman.dodges.yes': 'Yes',
  'hangman.dodges.no': 'No',
  'hangman.rules.how':
    'Guess one letter at a time, or the whole word. You have {lives, plural, one {# life} other {# lives}}, and each miss costs one.',
  'hangman.rules.score-heading': 'Score',
  'hangman.rules.rising': 'Follows your rating: extra lives at the bottom, no category at the top',
  'hangman.rules.easy': 'Familiar and easy to find, with a free clue',
  'hangman.rules.medium': 'A bit trickier or rarer',
  'hangman.rules.hard': 'The trickiest and rarest',
  'hangman.rules.score':
    'A win scores {win, number}, plus {life, number} for each life left, plus {bold, number} for each different letter still hidden when you guess the whole word. Asking for the clue costs {clue, number, percent}.',
  'hangman.rules.strict': '<b>Strict:</b> guessing a letter twice loses the round.',
  'hangman.rules.evil':
    '<b>Evil:</b> I keep swapping my word, but never lie. You get enough lives to beat me.',
  'boards.evil': 'Evil',
  'boards.word-clock': 'Words against the clock',
  'source.evil': 'Evil hangman',

  'hangman.not-evil': 'Evil hangman cannot be played with that word.',
  'hangman.empty': 'Pick a letter first.',
  'hangman.not-a-letter': 'Only letters count here.',
  'hangman.other-alphabet': 'That letter is not in this word’s alphabet.',
  'hangman.letter-or-word': 'Type one letter, or the whole word.',
  'hangman.repeated-word': 'You have already guessed that word',
  'hangman.repeated-letter': 'You have already guessed that letter',
  // After É, È was typed; the letter is E.
  'hangman.same-key': 'That counts as {letter}, which you have already guessed',
  'hangman.wrong-length': 'The word has {length, plural, one {# letter} other {# letters}}.',
  'hangman.not-offered': 'Pick one of the letters on show.',
  'hangman.no-clue': 'This word has no clue.',
  'hangman.retry-repeat': 'You had already guessed that letter by then.',
  'hangman.daily': 'Guesswork daily word, {date}',
  // In place of the category's name, until the player asks for it.
  'hangman.category-kept': 'Secret category',
  'hangman.show-category': 'Show the category',
  'hangman.opening-no-category': 'You’re good, so I’m keeping the category to myself.',
} as const
