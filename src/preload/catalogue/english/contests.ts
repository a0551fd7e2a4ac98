export const contests = {
  'dailies.title': 'Daily puzzle',
  'dailies.streak': 'Streak: {days, plural, one {# day} other {# days}}',
  // The longest streak.
  'dailies.best': 'Best: {days, number}',
  'dailies.solved-in': 'Solved in {guesses, plural, one {# guess} other {# guesses}}!',
  'dailies.tomorrow': 'Not solved. There’s a new one tomorrow.',
  'dailies.not-solved': 'Not solved.',
  'dailies.copy': 'Copy result',
  'dailies.see': 'See it',
  'dailies.rules':
    'Everyone gets the same puzzles today, and one try at each. Solve one to keep the streak.',

  'challenge.title': 'Challenge a friend',
  'challenge.set': 'Set a secret',
  'challenge.play-here': 'Play it here',
  'challenge.get-code': 'Get a code',
  'challenge.got-code': 'Got a code?',
  'challenge.about-codes':
    'A code holds one puzzle, so a friend or a whole class can play the same one.',
  'challenge.code': 'Challenge code',
  'challenge.play-code': 'Play the code',
  'challenge.unranked':
    'Challenges are just for fun: they don’t go on the leaderboards. A code leaves your clue out.',

  // A contest of several rounds between people.
  'match.title': 'Match',
  'match.who': 'Who’s in? Pick {min, number} to {max, number}',
  'match.about': 'You take turns at this computer. Most points wins!',
  'match.keeper': 'Who picks the secrets?',
  'match.keeper-computer': 'The computer',
  'match.keeper-players': 'We do, in turn',
  'match.rounds': '{rounds, plural, one {# round} other {# rounds}}',
  'match.fewer': 'Fewer rounds',
  'match.more': 'More rounds',
  'match.start': 'Start the match',
  'match.round': 'Round {round, number} of {rounds, number}',
  'match.over-to': 'Your turn, {name}!',
  'match.look-away': '{guesser}, look away while {keeper} types a secret.',
  // A button, pressed once the secret is typed.
  'match.hand-over': '{name} can look now',
  'match.ready': 'I’m ready',
  'match.scores': 'Scores so far',
  'match.column.turns': 'Turns',
  'match.column.points': 'Points',
  'match.end': 'End match',
  'match.end-title': 'End this match?',
  'match.end-detail': 'The points so far will be gone.',
  'match.winner': '{name} wins!',
  'match.tie': 'It’s a tie! {names} win.',
  'match.points': '{points, plural, one {# point} other {# points}}',
  'match.new': 'New match',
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
