export const records = {
  'leaderboard.title': 'Leaderboard',
  // A game and its level, as in "Hangman: Easy".
  'leaderboard.board': '{group}: {name}',
  'leaderboard.export': 'Export',
  'leaderboard.empty': 'Nobody is here yet. Win a round to be first!',
  // Three column headings.
  'leaderboard.who': 'Who',
  'leaderboard.solved': 'Solved',
  'leaderboard.time': 'Time',
  // Marks the score that has just been added.
  'leaderboard.new': 'new',
  'leaderboard.best-guesses':
    '{name}, your best is {guesses, plural, one {# guess} other {# guesses}} in {time}',
  'leaderboard.best-score': '{name}, your best is {score, plural, one {# point} other {# points}}',
  'leaderboard.best-solved': '{name}, your best is {score, number} solved',
  'leaderboard.clear': 'Clear',
  'leaderboard.clear-title': 'Clear this leaderboard?',
  'leaderboard.clear-detail':
    'Every score on “{board}” will be gone for good. Personal bests stay.',
  'leaderboard.clear-action': 'Clear it',

  'statistics.title': 'Statistics',
  'statistics.empty': 'Finish a round of this game, and your charts will start here.',
  // Captions under a number of rounds. A streak is rounds won in a row.
  'statistics.played': 'Played',
  'statistics.won': 'Won',
  'statistics.streak': 'Streak',
  'statistics.best-streak': 'Best streak',
  'statistics.computer-won': 'Computer won',
  'statistics.computer-streak': 'Its streak',
  'statistics.as-table': 'As a table',
  // The last bar of a chart: that many or more.
  'statistics.or-more': '{count, number}+',
  'statistics.rounds': 'Rounds',
  'statistics.spread-empty': 'Win a round without a hint to start this chart.',
  'statistics.guesses.title': 'Guesses in a round',
  'statistics.guesses.column': 'Guesses',
  // Names the bars beside the player's own.
  'statistics.rival.computer': 'The computer’s average',
  'statistics.rival.perfect': 'Perfect play',
  'statistics.guesses.chart': 'Bar chart of rounds by guesses. The table below has the figures.',
  'statistics.misses.title': 'Misses in a round',
  'statistics.misses.column': 'Misses',
  'statistics.rival.coach': 'The coach',
  'statistics.misses.chart': 'Bar chart of rounds by misses. The table below has the figures.',
  'statistics.skill-title': 'Skill over time',
  'statistics.skill-chart':
    'Line chart of skill, lately {skill, number} out of 100. The table below has the figures.',
  'statistics.skill-empty': 'Finish a round without a hint, and the coach will mark it here.',
  'statistics.skill': 'Skill',
  // Under a chart that has a point for each round.
  'statistics.by-round': 'Round by round',
  'statistics.when': 'When',
  'statistics.recent': 'Recent rounds',
  // Marks a round with a hint, or whose secret was shown.
  'statistics.helped': 'With help',
  // In place of the answer to a daily puzzle that the player has yet to finish.
  'statistics.withheld': 'Today’s puzzle',
  // In place of a secret that the player never told.
  'statistics.not-told': 'Not told',
  'statistics.found': 'Found in {guesses, plural, one {# guess} other {# guesses}}',
  'statistics.not-found': 'Not found after {guesses, plural, one {# guess} other {# guesses}}',
  'statistics.review': 'Review',
  'player.first': 'Player 1',
  'player.gone': 'That player is no longer here.',
  'player.no-name': 'Type a name first.',
  'player.long-name':
    'A name can have up to {most, plural, one {# character} other {# characters}}.',
  'player.name-taken': 'There is already a player called {name}.',
  'player.too-many': 'There is room for {most, plural, one {# player} other {# players}}.',
  'player.last': 'The last player can only be renamed.',

  'initials.odd': 'Use only letters and digits.',
  'initials.length': 'Type 1 to {most, number} letters or digits.',

  'score.unranked': 'That game has no leaderboard.',
  'score.not-qualified': 'There is no new high score to sign.',
  'score.already-signed': 'That score is already signed.',
  'score.not-saved': 'Your score is on the board, but not saved yet.',

  'score.column.game': 'Game',
  'score.column.level': 'Level',
  'score.column.place': 'Place',
  'score.column.initials': 'Initials',
  'score.column.guesses': 'Guesses',
  'score.column.score': 'Score',
  'score.column.seconds': 'Seconds',
  'score.column.date': 'Date',
  'statistics.lost': 'Lost',
  'improved.guesses':
    'You find it faster now: your guesses in a round have gone from {before, number, ::.#} to {now, number, ::.#}.',
  'improved.skill':
    'You choose your guesses better: the coach’s mark has gone from {before, number} to {now, number}.',
  'improved.rating':
    'You have grown stronger: your rating has gone from {before, number, ::group-off} to {now, number, ::group-off}.',
  'improved.at-the-top':
    'You could hardly play better: the coach gives your latest rounds {skill, number} out of 100.',
  'improved.too-soon': 'Play a few more rounds, and I can tell you what has improved.',
  'improved.nothing': 'Your latest rounds show no clear step up yet. Keep going!',
  'statistics.rating-title': 'Rating over time',
  'statistics.rating-chart':
    'Line chart of the rating, now {now, number, ::group-off}. The table below has the figures.',
  'statistics.rating-band': 'Your true level is probably within the band.',
  'statistics.rating-unsettled': 'I am still finding your level.',
  'statistics.give-or-take': 'Give or take',
} as const
