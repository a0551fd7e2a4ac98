export const records = {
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
} as const
