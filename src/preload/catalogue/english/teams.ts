export const teams = {
  'teams.title': 'Teams',
  'teams.how':
    'Teams take turns on one word. Each letter found scores, and so does finishing the word.',
  'teams.numbered': 'Team {number, number}',
  'teams.add': 'Add a team',
  'teams.remove': 'Remove team {number, number}',
  'teams.words': '{count, plural, one {# word} other {# words}}',
  'teams.fewer': 'Fewer words',
  'teams.more': 'More words',
  'teams.start': 'Start the game',
  'teams.progress': 'Word {number, number} of {total, number}',
  'teams.scores': 'Scores',
  // Read out when it is that team's turn to guess.
  'teams.turn': 'Your turn, {name}!',
  'teams.gain': '+{points, number}',
  'teams.results': 'See who won',
  'teams.end': 'End game',
  'teams.end-title': 'End this game?',
  'teams.end-detail': 'The teams’ points will be gone.',
  'teams.none': 'No teams are playing.',
  'teams.count': 'There can be {min, number} to {max, plural, one {# team} other {# teams}}.',
  'teams.same-name': 'Two teams have the same name.',
  'teams.not-this-game': 'That game cannot be played in teams.',

  'match.own-levels': 'Each at their own level',
  'match.own-levels-detail': 'Points are evened out, so that every level is worth the same.',
  'match.level-of': 'Level for {name}',
  'match.unknown-level': 'There is no such level.',
  'match.pick': 'Choose the players',
  // The level of hangman for a child who is just starting to read.
  'difficulty.beginner': 'Beginner',
} as const
