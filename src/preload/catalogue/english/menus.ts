export const menus = {
  'menu.welcome': 'Welcome! Can you guess what I’m thinking?',
  'menu.main': 'Main menu',
  'menu.start': 'Start',
  'menu.quit': 'Quit',
  'menu.more': 'More',
  'menu.change-player': '{name}: change player',
  'menu.carry-on': 'Carry on: {game}',
  'menu.carry-on-match': 'Carry on with the match',
  'menu.match-result': 'See who won the match',

  // The robot, in place of a screen that could not be drawn.
  'fault.title': 'Oops!',
  'fault.detail': 'I got in a muddle and can’t show this. It isn’t your fault.',
  'fault.menu': 'Back to the menu',

  'start.title': 'Pick a game',
  // Read out before the options themselves. The game’s name cannot be declined.
  'start.options': 'Options for {game}:',
  'start.more': 'More ways to play',
  // Shows a young reader the options that are folded away.
  'start.all-choices': 'More choices',
  'guesser.title': 'Who guesses?',
  'guesser.player': 'You guess',
  // The robot is the computer, as it is drawn.
  'guesser.computer': 'Robot guesses',
  // The choice among a game’s leaderboards, and the one with no twist.
  'leaderboard.variant': 'Variant',
  'leaderboard.standard': 'Standard',

  'start.lists': 'My words',

  'rules.title': 'Rules',
  'rules.more': 'More rules',
  'rules.leaderboards':
    'Each leaderboard keeps the top {size, number}. A hint makes a round unranked.',

  // The example round on the Rules page. "I" is the computer.
  'example.title': 'An example round',
  'example.previous': 'Previous step',
  'example.next': 'Next step',
  'example.play': 'Play the example',
  'example.pause': 'Pause the example',
  'example.step': 'Step {step, number} of {steps, number}',
  'example.higher': '{secret, number} is more than {number, number}, so you say “higher”.',
  'example.lower': '{secret, number} is less than {number, number}, so you say “lower”.',
  'example.correct': '{secret, number} is your number, so you say so.',

  'settings.title': 'Settings',
  'settings.language': 'Language',
  // A heading: how the game looks.
  'settings.look': 'Look',
  'settings.theme': 'Theme',
  // Of a theme, and of a language.
  'settings.system': 'Like my computer',
  'settings.light': 'Light',
  'settings.dark': 'Dark',
  // The order of the letter keys.
  'settings.layout': 'On-screen letters',
  'settings.abc': 'ABC',
  'settings.qwerty': 'QWERTY',
  'settings.qwertz': 'QWERTZ',
  'settings.azerty': 'AZERTY',
  'settings.zoom': 'Zoom',
  'settings.sound': 'Sound',
  'settings.mute': 'Mute',
  'settings.volume': 'Volume',
  'settings.players': 'Players',
  'settings.shortcuts': 'Shortcuts',

  'about.title': 'About',
  'about.free': 'Free to use and share. It works offline and sends nothing anywhere.',
  // The model is an AI language model.
  'about.model-written':
    'The translations, words and clues are model-written, and have not been read by native speakers. The makers of the dictionaries and pictures are named below.',
  'about.licences': 'Licences',

  'players.title': 'Who’s playing?',
  'players.about':
    'Each player has their own bests, streaks and statistics. The leaderboards are shared.',
  'players.player': 'Player',
  'players.add': 'Add a player',
  'players.new': 'New player',
  // To change a player is to edit their name, initials or colour.
  'players.change': 'Change',
  'players.change-named': 'Change {name}',
  'players.change-title': 'Change player',
  'players.delete': 'Delete',
  'players.delete-named': 'Delete {name}',
  'players.delete-title': 'Delete {name}?',
  'players.delete-detail':
    'Their bests, streaks and statistics will be gone for good, and so will a match they are in. Their leaderboard scores stay.',
  'players.name': 'Name',

  'players.colour': 'Colour',

  'colour.teal': 'Teal',
  'colour.coral': 'Coral',
  'colour.gold': 'Gold',
  'colour.violet': 'Violet',
  'colour.green': 'Green',
  'colour.blue': 'Blue',
} as const
