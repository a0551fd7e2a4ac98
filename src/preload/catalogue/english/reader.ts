export const reader = {
  // What the reader of word lists says about a file.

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
} as const
