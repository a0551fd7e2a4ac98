export const reader = {
  // What the readers of word lists and registers say about a file.

  'reader.document': 'This is a document. Open it, copy the words and paste them here.',
  'reader.pdf': 'This is a PDF. Open it, copy the words and paste them here.',
  'reader.word': 'This is a Word document. Open it, copy the words and paste them here.',
  'reader.web-page': 'This is a web page. Open it, copy the words and paste them here.',
  'reader.picture': 'Words cannot be read from a picture. Type or paste them here instead.',
  'reader.old-office':
    'This is an older or password-protected Office file. Save it as .xlsx or CSV with no password, or paste the words here.',
  'reader.other-office':
    'This kind of office file cannot be read. Save it as .xlsx or CSV, or paste the words here.',
  'reader.anki': 'This is an Anki package. In Anki, export “Notes in Plain Text” instead.',
  'reader.zip': 'This is a zip archive. Unpack it and open the list that is inside.',
  'reader.other-xml': 'This XML file is not a KVTML word list. Copy the words and paste them here.',
  'reader.not-text': 'This file is not text or a spreadsheet. Copy the words and paste them here.',
  'reader.unreadable': 'This file could not be read. Try pasting the words instead.',
  'reader.damaged': 'This file is damaged. Save it again, or paste the words here.',
  'reader.damaged-at':
    'This file is damaged near line {line, number}. Save it again, or paste the words here.',
  // An entity is XML's way to name a character.
  'reader.entity':
    'This file has an entity (&…;) that cannot be used near line {line, number}. Save it again, or paste the words here.',

  'reader.too-big': 'A file can be up to {megabytes, number} MB. Save just the words and clues.',
  'reader.big-sheet': 'This spreadsheet is too large. Copy the words into a new one.',
  'reader.too-many-words':
    'A list can have up to {most, plural, one {# word} other {# words}}. Split this one into smaller lists.',
  'reader.no-words': 'No words were found. Put one word on each line.',
  // The reason is a whole sentence.
  'reader.no-words-because': 'No words were found. Line {line, number}: {reason}',
  'reader.empty-list': 'A list needs at least one word.',

  // Why a line of the file gives no word.
  'reader.skip.error': 'This is a spreadsheet error, not a word.',
  'reader.skip.long-clue':
    'A clue can have up to {most, plural, one {# character} other {# characters}}.',
  'reader.skip.repeat': '“{word}” is already in the list.',
  'reader.skip.heading': 'This looks like a heading.',
  'reader.skip.header': 'This repeats the header.',
  'reader.skip.note': 'This looks like a note beside the list.',
  'reader.skip.email': 'This looks like part of an email.',
  'reader.skip.above': 'This comes before the list.',
  'reader.skip.other-column': 'There is no word in the chosen column.',

  // Each of these labels a drop-down, and is followed by its options.
  'reader.encoding': 'Letters',
  // The name is that of a code page, such as Windows-1252.
  'reader.encoding.western': 'Western European ({name})',
  'reader.encoding.central': 'Central European ({name})',
  'reader.encoding.cyrillic': 'Cyrillic ({name})',
  'reader.encoding.greek': 'Greek ({name})',
  'reader.encoding.turkish': 'Turkish ({name})',
  'reader.encoding.baltic': 'Baltic ({name})',
  'reader.encoding.hebrew': 'Hebrew ({name})',
  'reader.encoding.arabic': 'Arabic ({name})',
  'reader.encoding.unicode': 'Unicode (UTF-8)',
  'reader.encoding.repaired': 'Unicode, with garbled accents repaired',
  // Of a spreadsheet.
  'reader.sheet': 'Sheet',
  // A stretch of the file under one heading, such as Week 1.
  'reader.part': 'Part',
  'reader.part.all': 'All together',
  'reader.separator': 'Split at',
  'reader.separator.tab': 'Tabs',
  'reader.separator.semicolon': 'Semicolons',
  'reader.separator.comma': 'Commas',
  'reader.separator.bar': 'Bars (|)',
  'reader.separator.other-comma': 'Commas (، ， 、)',
  'reader.separator.numbers': 'Numbers between words',
  'reader.separator.dash': 'A dash, colon or equals sign',
  'reader.separator.brackets': 'Brackets round the clue',
  'reader.separator.gaps': 'Wide gaps',
  'reader.separator.spaces': 'Spaces between words',
  'reader.separator.none': 'Nothing: each line is one word',
  // Where a flash card ends.
  'reader.cards': 'Cards end',
  'reader.cards.semicolon': 'At each semicolon',
  'reader.cards.line': 'At the end of the line',
  'reader.lines': 'Long lines with no clue',
  'reader.lines.join': 'Continue the clue above',
  'reader.lines.keep': 'Are words of their own',
  'reader.markers': 'Numbers, bullets and marks',
  'reader.markers.drop': 'Leave out',
  'reader.markers.keep': 'Keep as part of the word',
  'reader.start': 'Start at',
  'reader.start.line': 'Line {line, number}: {text}',
  'reader.words': 'Words',
  'reader.words.all': 'Every column',
  'reader.clues': 'Clues',
  'reader.clues.none': 'No clues',
  'reader.column': 'Column {number, number}: {text}',
  // Of a flash card.
  'reader.side': 'Side {number, number}: {text}',
  'reader.giveaways': 'A word in its own clue',
  'reader.giveaways.hide': 'Hide it',
  'reader.giveaways.keep': 'Leave it in',
  'reader.skip.hidden': 'This row is hidden in the spreadsheet.',
  'reader.hidden': 'Hidden rows',
  'reader.hidden.drop': 'Leave them out',
  'reader.hidden.keep': 'Read them too',
  'reader.advice': 'Parts that read like advice',
  'reader.advice.drop': 'Leave them out',
  'reader.advice.keep': 'Read them as words',
  'reader.tables': 'Tables side by side',
  'reader.tables.stack': 'Read one after the other',
  'reader.tables.keep': 'Are one table',
  'reader.pairs': 'Lines',
  'reader.pairs.words': 'Each line is a word',
  'reader.pairs.clues': 'A word, then its clue',

  // Give an example from your own language.
  'reader.alternatives': 'Words such as grey/gray',
  'reader.alternatives.each': 'Decide for each',
  'reader.alternatives.words': 'Make separate words',
  'reader.alternatives.spellings': 'Accept each spelling',
  'reader.alternatives.first': 'Keep only the first',

  // Beside a word that has several spellings.
  'reader.accepts': 'Accepts {spellings}',
  'reader.capitals': 'Capitals',
  'reader.capitals.keep': 'As in the file',
  'reader.capitals.nouns': 'Only for nouns',

  // Each doubt is one sentence above the preview. This button agrees with the guess.
  'reader.unsure.right': 'Leave it as it is',
  'reader.unsure.encoding': 'The accents had to be guessed: is “{word}” spelt right?',
  'reader.unsure.heading': '“{text}” was taken for a heading, but it may be one of the words.',
  'reader.unsure.word': '“{text}” was taken for a word, but it may be a heading.',
  'reader.unsure.advice':
    'The lines under “{text}” were left out as advice, but they may be phrases to learn.',
  'reader.unsure.steps': '“{text}” was left out as advice, but these may be words to learn.',
  'reader.unsure.clue':
    '“{text}” was taken for the clue to “{word}”, but it may be a word of its own.',
  'reader.unsure.no-clue':
    '“{text}” was left out for being too like “{word}”, but it may be its clue.',
  'reader.unsure.spellings':
    '“{text}” looks like two spellings of one word, and only the first was kept.',
  'reader.unsure.capitals':
    'Every word begins with a capital, even “{word}”, and capitals count in German.',
  'reader.unsure.language': 'The language of these words is only a guess: {language}.',

  // A register is a school's list of the pupils in a class.
  'register.nothing': 'No names were found. Put one name on each line.',
  'register.too-long':
    'This file has too many rows: the limit is {most, number}. Export just your own classes.',
  'register.not-pupil': 'Not a pupil',
  'register.unlike': 'Unlike the other rows',
  'register.hidden': 'Hidden in the spreadsheet',
  'register.repeated': 'The same pupil again',
  'register.names': 'Names',
  'register.names.rows': 'One pupil in each line',
  'register.names.cells': 'Several pupils in a line',
  'register.unsure.rows': '“{text}” was taken for one pupil, but it may be several.',
  'register.unsure.cells': '“{text}” was taken for several pupils, but it may be one.',
  'register.unsure.sheet': 'Only the sheet “{sheet}” was read, and others may hold pupils too.',
  'register.unsure.order': '“{name}” was taken for a first name, but it may be the last name.',
  'register.name-is': 'It is {name}',
  'register.unsure.name': '“{name}” was taken for a pupil, but another column holds names too.',
  'register.unsure.group': 'No groups were found, but the column “{heading}” may hold them.',
  'register.are-groups': 'Use it for the groups',
  'register.unsure.row': '“{name}” was left out because its row is unlike the others.',
  'register.is-pupil': 'This is a pupil',
} as const
