export const occasions = {
  'clock.paused': 'The clock is paused.',
  'clock.computer-picks': 'Against the clock, the computer picks every puzzle.',

  'daily.done': 'You have played this day’s puzzle.',
  'daily.share-solved':
    '{title}\nSolved in {guesses, plural, one {# guess} other {# guesses}}\n{trail}',
  'daily.share-unsolved': '{title}\nNot solved\n{trail}',

  'match.player-count': 'Pick {min, number} to {max, plural, one {# player} other {# players}}.',
  'match.round-count': 'A match has 1 to {max, plural, one {# round} other {# rounds}}.',
  'match.same-level': 'A match needs the same level for all: pick Easy, Medium or Hard.',
  'match.no-turn': 'No match is waiting for a turn.',
  'match.no-secret': 'The keeper has to choose a secret first.',

  'code.empty': 'Type a code first.',
  'code.mistyped': 'That code looks mistyped. Check it letter by letter.',
  'code.newer': 'That code needs a newer Guesswork.',
  'code.no-secret': 'Choose a word or a number first.',
  'code.no-puzzle': 'There is no finished puzzle to share.',
} as const
