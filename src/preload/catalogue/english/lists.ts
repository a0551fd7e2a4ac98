export const lists = {
  // The screens on which a user’s own word lists are made and kept.

  'lists.title': 'My words',
  'lists.mine': 'My lists',
  'lists.none': 'No lists yet. Paste this week’s words, or open a file, and they will be here.',
  'lists.size': '{count, plural, one {# word} other {# words}}',
  'lists.play': 'Play',
  'lists.play-named': 'Play {name}',
  'lists.edit': 'Edit {name}',
  'lists.export': 'Export {name}',
  'lists.delete': 'Delete {name}',
  'lists.deleted': '“{name}” is in the bin.',
  'lists.undo': 'Undo',
  'lists.unsaved': 'Not saved yet',
  'lists.carry-on': 'Carry on',
  'lists.kept': 'Your changes to “{name}” are not saved yet. They are waiting in My words.',

  // Where deleted lists wait.
  'lists.bin': 'Bin ({count, number})',
  'lists.bin.title': 'Deleted lists',
  'lists.bin.detail': 'A list that is put back has all its progress.',
  'lists.bin.put-back': 'Put back',
  'lists.bin.put-back-named': 'Put back {name}',
  'lists.bin.empty': 'Empty the bin',
  'lists.bin.empty-title': 'Empty the bin?',
  'lists.bin.empty-detail':
    'The lists in it cannot be put back, and every pupil’s results for them are erased.',

  'lists.new': 'Make a new list',
  'lists.paste': 'Paste or type your words, one on each line. Put a clue after a dash if you like.',
  // Three lines of a sample list: keep the line breaks and the dash.
  'lists.example': 'owl - A bird that hunts at night\nice cream\ncafé',
  'lists.preview': 'Preview',
  'lists.open': 'Open a file',
  'lists.drop': 'Or drop a file here: text, CSV, Excel, Quizlet, Anki or KVTML.',
  'lists.drop-now': 'Drop it here!',
  'lists.drop-one': 'Drop one file at a time.',

  'editor.new': 'Check your list',
  'editor.edit': 'Edit list',
  'editor.save': 'Save',
  'editor.save-and-play': 'Save and play',
  'editor.name': 'Name',
  'editor.language': 'Language',
  // A language, in a list of languages.
  'editor.low-german': 'Low German',
  'editor.any-language': 'Tell from the letters',
  'editor.script':
    'Hangman does not suit this script: its keys would give the words away. Try the words in Latin letters or kana.',
  'editor.leave.title': 'Leave without saving?',
  'editor.leave.detail': 'A word list has changes that are not saved yet.',
  'editor.leave': 'Leave',
  'editor.reread.title': 'Read the file again?',
  'editor.reread.detail': 'The changes you made to its words will be lost.',
  'editor.reread': 'Read again',
  'editor.show': 'Show',
  // The tab with every cell of what was opened or pasted.
  'editor.original': 'Original',
  'editor.words': 'Words',
  'editor.clues': 'Clues',
  'editor.add': 'Add a word',
  'editor.word': 'Word',
  'editor.no-clue': 'No clue',
  'editor.word-at': 'Word {number, number}',
  'editor.clue-at': 'Clue {number, number}',
  'editor.remove': 'Remove word {number, number}',
  'editor.skipped': '{count, plural, one {# skipped line} other {# skipped lines}}',
  'editor.skipped-lines': 'Skipped lines',
  'editor.line': '<b>Line {line, number}:</b> {text}',
  'editor.fix': 'Fix',
  'editor.fix-line': 'Fix line {line, number}',

  'editor.parts': 'Make separate lists',
  'editor.parts.edited':
    'Changes to words are kept only for a part that you have chosen by itself.',
  'editor.parts.save': '{count, plural, one {Save # list} other {Save # lists}}',

  'editor.picture': 'Picture for word {number, number}',
  'editor.picture.title': 'A picture for “{word}”',
  'editor.picture.search': 'Search',
  'editor.picture.nothing': 'No picture has that name. Try another word for it.',
  'editor.picture.remove': 'No picture',
  'editor.picture.suggested':
    '{count, plural, one {Use # suggested picture} other {Use # suggested pictures}}',

  // A file shown as rows and columns.
  'grid.label': 'The file, row by row',
  'grid.line': 'Line',
  'grid.keep': 'Use line {line, number}',
  'grid.make-header': 'Line {line, number} is the header',
  // The role is the caption of a button, such as Words or Clues.
  'grid.role': 'Column {number, number}: {role}',
  'grid.status': 'Remark',
  'grid.title': 'Title',
  'grid.header': 'Header',
  'grid.left-out': 'Left out',
  'grid.other-part': 'In another part',
  // Labels a box in which any separator can be typed, after the drop-down “Split at”.
  'grid.typed': 'Or at',
  'grid.more': 'More choices',
} as const
