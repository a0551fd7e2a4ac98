export const storage = {
  // Kinds of saved data. Each is a row's heading in a table, or stands before a colon as {what}.
  'table.all': 'Saved data',
  'table.players': 'Players',
  'table.settings': 'Settings',
  'table.scores': 'High scores',
  'table.bests': 'Personal bests',
  'table.rounds': 'Rounds played',
  'table.statistics': 'Statistics',
  'table.dailies': 'Daily puzzles',
  'table.lists': 'Word lists',
  'table.decks': 'Places in word lists',
  'table.dealt': 'Words already played',
  'table.round': 'Round in progress',
  'table.shelf': 'Unfinished puzzles',
  'table.match': 'Match',
  'table.undo': 'Last restore',
  'table.device': 'This computer',

  'saved.notices': 'About your saved data',
  'saved.dismiss': 'OK',
  'saved.restored': '{what}: a file was damaged, so Guesswork restored its spare copy.',
  'saved.salvaged':
    '{what}: a file was damaged. Guesswork kept all it could read, and set the old file aside.',
  'saved.lost':
    '{what}: a file is gone, and so is its spare copy. Restoring a backup may bring it back.',
  'saved.broken-journal':
    'The last change was not saved whole, so check it. If it was a restore, restore that backup again.',
  'saved.outdated-journal':
    'An old file turned up among the saved data, perhaps from a sync tool. Guesswork set it aside, and kept what is newer.',
  'saved.in-use':
    'Guesswork is open on another computer with the same login, so nothing is saved here. Close it there, then start it again here.',
  'saved.overtaken':
    'Another computer or a sync tool has changed the saved data, so nothing more is saved here. Start Guesswork again.',
  'saved.newer':
    '{what}: a file comes from a newer Guesswork. It is left untouched, so changes won’t be saved until you update.',
  'saved.unreadable':
    '{what}: a file can’t be opened. It is left untouched, so changes won’t be saved for now.',
  'saved.failing':
    'Saving failed: the disk may be full or read-only. What was saved before is safe, and Guesswork keeps trying.',
  'saved.refused':
    'That could not be saved, so nothing was changed. The disk may be full or read-only.',

  'quit.unsaved': 'Some of your play is not saved',
  'quit.unsaved-detail':
    'The disk may be full or read-only. A backup in another place, such as a USB stick, keeps everything.',
  'quit.back-up': 'Back up and quit…',
  'quit.anyway': 'Quit without saving',
  'quit.stay': 'Cancel',

  'backup.heading': 'Your saved data',
  'backup.about':
    'A backup holds scores, players, statistics and word lists in one file. Restoring adds to what is here.',
  'backup.make': 'Back up',
  'backup.open': 'Restore',
  'backup.busy': 'Reading the backup…',
  'backup.making': 'Making the backup…',
  'backup.restoring': 'Restoring the backup…',
  'backup.undoing': 'Undoing the restore…',
  'backup.cancelled': 'Stopped. Nothing was changed.',
  'backup.title': 'Backup of {date}',
  'backup.people': 'Who is who?',
  'backup.here': 'On this computer',
  // The label of a drop-down that chooses one of this computer's players.
  'backup.who': '{name} on this computer',
  'backup.new-player': 'A new player',
  'backup.by-name': 'Same name. Is it the same person?',
  'backup.renamed': 'Renamed since. Is it still the same person?',
  'backup.what': 'What',
  'backup.in-backup': 'In the backup',
  'backup.added': 'New or newer',
  'backup.kept-twice':
    'These lists differ here and in the backup, so both versions are kept: {names}.',
  'backup.unreadable':
    '{count, plural, one {# damaged row} other {# damaged rows}} will be left out.',
  'backup.confirm': 'Restore this backup',
  'backup.nothing-new': 'You already have everything in this backup.',
  'backup.restored': 'The backup is restored.',
  'backup.last': 'Restored on {date}. Undoing it keeps later play.',
  'backup.undo': 'Undo the restore',
  'backup.undone': 'The restore is undone.',

  'backup.incomplete': '{what}: a file can’t be read, so a backup would not be whole.',
  'backup.too-big': 'There is too much for one backup. Delete some players or word lists first.',
  'backup.too-much': 'That file holds far more than any Guesswork backup, so it was not opened.',
  'backup.crowd':
    'That backup has too many players: {count, number}, where there is room for {most, number}.',
  'backup.newer': 'That backup comes from a newer Guesswork. Update first.',
  'backup.unknown': 'That file is not a Guesswork backup, or it is damaged.',
  'backup.bad-match': 'Each player here can be matched with only one in the backup.',
  'backup.too-many':
    'There is room for {most, plural, one {# player} other {# players}}. Match or delete {excess, number} more first.',
  'backup.nothing-to-undo': 'There is no restore to undo.',
} as const
