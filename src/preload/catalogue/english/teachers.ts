export const teachers = {
  'teachers.title': 'For teachers and parents',
  'teachers.class': 'The class',
  'teachers.class-none': 'Paste or open a list of names.',
  'teachers.pupils': '{count, plural, one {# pupil} other {# pupils}}',
  'teachers.class-see': 'See the class',
  'teachers.words-none': 'Paste your own, or take a starter list.',
  'teachers.words-choose': 'Choose the words',
  'teachers.send': 'To the other computers',
  'teachers.send-about': 'One file carries the names, words and options.',
  'teachers.lesson': 'In the lesson',
  'teachers.lesson-about': 'At the projector, or on paper.',
  'teachers.worksheets': 'Worksheets',
  'teachers.friday': 'At the end of the week',
  'teachers.friday-about': 'Open every computer’s results at once.',
  'teachers.pupils-computer': 'On a pupil’s computer',
  // Read out after the name of a step.
  'teachers.done': 'Done',

  // The spelling lists that the teacher has set. It is also the pupil's button that starts them.
  'week.title': 'This week’s words',
  'week.lists': 'Tick up to {most, plural, one {# list} other {# lists}}',
  'week.options': 'Options for every pupil',
  'week.done': 'Done',
  'week.none': 'Choose this week’s words first.',

  'class.find': 'Find a name',
  'class.nobody': 'Nobody has that name.',
  'class.order': 'Order',
  'class.order.name': 'By first name',
  'class.order.last-name': 'By last name',
  'class.order.group': 'By group',
  'class.select-all': 'Select all',
  'class.selected': '{count, number} selected',
  'class.change-title': 'Change {count, plural, one {# pupil} other {# pupils}}',
  'class.group-and-reading': 'Group and reading',
  // How well the pupils read.
  'class.stage': 'Reading stage',
  'class.stage-kept': 'No change',
  'class.delete-title': 'Delete {count, plural, one {# pupil} other {# pupils}}?',
  'class.delete-detail':
    'Names, spelling results and statistics will be gone from this computer for good. Leaderboard scores stay. The next class file erases them from the other computers too.',

  // A register is a school's list of the pupils in a class.
  'register.title': 'Add pupils',
  'register.paste': 'Paste the names, one on each line, or columns from a spreadsheet.',
  'register.example': 'Amara Okafor\nBen Carter\nChloe Zhang',
  'register.formats': 'Or drop a file here: text, CSV or Excel.',
  // What a column holds. Keep these three short.
  'register.role.name': 'Name',
  'register.role.last': 'Last name',
  'register.role.group': 'Group',
  'register.add': 'Add {count, plural, one {# pupil} other {# pupils}}',
  'register.added': '{count, plural, one {# pupil} other {# pupils}} added.',
  // Remarks beside a row.
  'register.no-name': 'No name',
  'register.present': 'Already here',
  'register.other-group': 'In another group',
  'register.shown-as': 'Will be shown as: {names}',
  'register.empty': 'No names were found. Choose the column that has them.',
  'register.too-many':
    'There is room for {room, plural, one {# more pupil} other {# more pupils}}. Choose one group, or untick some rows.',

  'class-file.save': 'Save the class file',
  'class-file.open': 'Open a class file',
  // The names of saved files.
  'class-file.name': 'Class {name} {date}',
  'class-file.results-name': 'Results {name} {date} {computer}',
  'class-file.opened': 'The class and this week’s words are ready.',
  'class-file.save-results': 'Save results',
  'class-file.open-results': 'Open results',
  'class-file.results-title': 'Results',
  'class-file.last': 'Pupils’ results were last added on {date}.',
  'class-file.undo': 'Take those results out',
  'class-file.undone': 'Those results are taken out.',
  'class-file.tries':
    '{count, plural, =0 {Nothing new} one {# new try at a word} other {# new tries at words}}',
  'class-file.left-out':
    '{count, plural, one {# deleted pupil was} other {# deleted pupils were}} left out.',
  'class-file.no-pupils': 'Add the pupils first.',
  'class-file.no-results': 'Nobody has practised a list on this computer yet.',
  'class-file.unknown': 'That is not a class file or a results file, or it is damaged.',
  'class-file.is-class': 'That is a class file. Open it with “Open a class file”.',
  'class-file.is-results': 'That is a results file. Open it with “Open results”.',
  'class-file.is-backup': 'That is a backup. Restore it in Settings.',
  'class-file.newer': 'That file comes from a newer Guesswork. Update first.',
  'class-file.too-big': 'That is too much to open at once. Choose fewer or smaller files.',
  'table.week': 'This week’s words',

  'class.name': 'Class name',
  'class.no-name': 'Give the class a name.',
  'week.as-class': 'Until you tick one, {group} has the lists of the whole class.',
  'week.own-lists': 'With lists of their own: {groups}.',
  'week.clear': 'New week',
  'class-file.own':
    'This class is kept on this computer, so its file has nothing to add. Open it on the pupils’ computers.',
  'class-file.older':
    'This computer already has a newer file of class {name}. Nothing was changed.',
  'class-file.list-copy': '{name} (changed here)',
  'class-file.no-class': 'Open a class file on this computer first.',
  'class-file.other-class': 'These are the results of another class.',
  'class-file.guests':
    'These players have practised the class’s words, but are not in the class. Choose whose work the teacher should get too.',
  'class-file.stranger':
    '{name} is not in your class, and has {count, plural, one {# try} other {# tries}}. Whose work is it?',
  'class-file.leave-out': 'Leave it out',
  'class-file.assign': 'Add their work',
  'class-file.remove-title': 'Remove class {name} from this computer?',
  'class-file.remove-detail':
    'Its pupils and all their work here will be erased, so save the results first. The teacher’s computer keeps its own.',
  'table.class': 'The class',
  'register.check': 'Check the changes',
  'register.changes': 'Who is who?',
  'register.in-file': 'In the register',
  'register.taken-for': 'In your class now',
  'register.newcomer': 'Somebody new',
  'register.leavers': 'No longer in the register. Tick those to delete, with all their work.',
  'backup.is-class-file':
    'That is a class file or a results file. Open it under “For teachers and parents”.',
} as const
