import { describe, expect, it } from 'vitest'
import { chosen, read, wordsIn } from '../testing/read'

const WORDS = ['cat', 'ice cream', 'yo-yo']
const CLUED = ['cat=A pet', 'ice cream=Cold, sweet food', 'yo-yo=A toy']

describe('words without clues', () => {
  it.each([
    'cat\r\nice cream\r\nyo-yo',
    'cat\rice cream\ryo-yo\r\x1a',
    'cat\u2028ice cream\vyo-yo',
    '\n\n  cat \n\u00a0ice  cream\n\n\nyo\u2011yo\u200b\n',
    '"cat"\n"ice cream"\n"yo-yo"',
    'cat,\nice cream,\nyo-yo',
    '\tcat\n\tice cream\nyo-yo\t',
    '1) cat\n2) ice cream\n3) yo-yo',
    '1.cat\n2.ice cream\n3.yo-yo',
    '(1) cat\n(2) ice cream\n(3) yo-yo',
    '1 cat\n2 ice cream\n3 yo-yo',
    '1 - cat\n2 - ice cream\n3 - yo-yo',
    '1: cat\n2: ice cream\n3: yo-yo',
    '1.\tcat\n2.\tice cream\n3.\tyo-yo',
    'a) cat\nb) ice cream\nc) yo-yo',
    'a.\tcat\nb.\tice cream\nc.\tyo-yo',
    '• cat\n• ice cream\n• yo-yo',
    '\uf0b7\tcat\n\uf0b7\tice cream\n\uf0b7\tyo-yo',
    'o\tcat\no\tice cream\no\tyo-yo',
    '- cat\n* ice cream\n-yo-yo',
    '> 1. cat\n> 2. ice cream\n> 3. yo-yo',
    '1. cat 2. ice cream 3. yo-yo',
    '1. cat, 2. ice cream, 3. yo-yo',
    'cat,ice cream,yo-yo',
    'cat، ice cream، yo-yo',
    '1. cat\t2. ice cream\n3. yo-yo',
    'Group 1\ncat\nice cream\n\nGroup 2\nyo-yo',
    '1. cat\n2. ice cream\n3. yo-yo\n\nTest on Friday, good luck!',
    'From: Jo\nSubject: Spellings\n\nHi all\n\ncat\nice cream\nyo-yo\n\nThanks\nJo',
    'cat; ice cream; yo-yo;',
    'cat\tice cream\tyo-yo',
    'cat, ice cream, and yo-yo.',
    'Words for this week: cat, ice cream, yo-yo',
    'Week 3\ncat, ice cream, yo-yo',
    'Word\ncat\nice cream\nyo-yo',
    'Spelling words\ncat\nice cream\nyo-yo',
    'Week 3: things we like\ncat\nice cream\nyo-yo',
    'Favourites\n\ncat\nice cream\nyo-yo',
    'Favourites\n1. cat\n2. ice cream\n3. yo-yo',
    '# Favourites\n- cat\n- ice cream\n- yo-yo',
    'Favourites\n\nWORDS\ncat\nice cream\nyo-yo',
    'No.,Word,Level\n1,cat,easy\n2,ice cream,hard\n3,yo-yo,medium',
  ])('reads %j', async (text) => {
    expect(await wordsIn(text)).toEqual(WORDS)
  })

  it.each([
    [['work', 'word', 'world']],
    [['answer', 'question', 'name']],
    [['ice cream', 'word', 'owl']],
    [['Ready, steady, go', 'Good morning', 'See you soon']],
    [['Hello!', 'How are you today?', 'Thanks']],
    [['7 up', '1. FC Köln', 'owl', 'cat', '3D']],
    [['a cat', 'a dog', 'an owl']],
    [['Star Wars: A New Hope', 'Frozen', 'Up']],
  ])('leaves %j as it is', async (lines) => {
    expect(await wordsIn(lines.join('\n'))).toEqual(lines)
  })

  it('reads words that run on over several lines', async () => {
    expect(await wordsIn('cat, dog, owl,\nhen, fox, bee,\nant')).toHaveLength(7)
    expect(await wordsIn('Monday: cat, dog, owl\nTuesday: hen, fox, bee')).toHaveLength(6)
    expect(await wordsIn('New York, Rio de Janeiro, Paris')).toHaveLength(3)
    expect(await wordsIn('cat, dog')).toEqual(['cat', 'dog'])
    expect(await wordsIn('cat dog owl hen fox bee ant')).toHaveLength(7)
  })
})

describe('words with clues', () => {
  it.each([
    'cat - A pet\nice cream - Cold, sweet food\nyo-yo - A toy',
    'cat: A pet\nice cream: Cold, sweet food\nyo-yo: A toy',
    'cat = A pet\nice cream – Cold, sweet food\nyo-yo—A toy',
    '1. cat - A pet\n2. ice cream - Cold, sweet food\n3. yo-yo - A toy',
    '1.\tcat - A pet\n2.\tice cream - Cold, sweet food\n3.\tyo-yo - A toy',
    '- cat: A pet\n- ice cream: Cold, sweet food\n- yo-yo: A toy',
    'cat (A pet)\nice cream (Cold, sweet food)\nyo-yo (A toy)',
    'cat         A pet\nice cream   Cold, sweet food\nyo-yo       A toy',
    'cat|A pet\nice cream|Cold, sweet food\nyo-yo|A toy',
    'cat,A pet\nice cream,Cold, sweet food\nyo-yo,A toy',
    'cat , "A pet" \nice cream , "Cold, sweet food"\nyo-yo , "A toy"',
    'cat,A pet\nice cream,"Cold,\nsweet food"\nyo-yo,A toy',
    'sep=;\ncat;A pet\nice cream;Cold, sweet food\nyo-yo;A toy',
    ',,\n,cat,A pet\n,ice cream,"Cold, sweet food"\n,yo-yo,A toy',
    '1,cat,A pet\n2,ice cream,"Cold, sweet food"\n3,yo-yo,A toy',
    'Week 1;cat;A pet\nWeek 1;ice cream;Cold, sweet food\nWeek 1;yo-yo;A toy',
    ' CLUE (optional) ;Level; word \nA pet;1;cat\nCold, sweet food;2;ice cream\nA toy;1;yo-yo',
    'Thing,Hint\ncat,A pet\nice cream,Cold, sweet food\nyo-yo,A toy',
    'Wort;Hinweis\ncat;A pet\nice cream;Cold, sweet food\nyo-yo;A toy',
    'Oak class, autumn\nMrs Lee\n\nTerm\tMeaning\ncat\tA pet\nice cream\tCold, sweet food\nyo-yo\tA toy',
    'Favourites,\ncat,A pet\nice cream,"Cold, sweet food"\nyo-yo,A toy',
    'Word,Clue\ncat,A pet\nWord,Clue\nice cream,"Cold, sweet food"\nyo-yo,A toy',
    'cat\tA pet;ice cream\tCold, sweet food;yo-yo\tA toy;',
    'cat,A pet;ice cream,Cold, sweet food;yo-yo,A toy',
    '```csv\ncat,A pet\nice cream,"Cold, sweet food"\nyo-yo,A toy\n```',
    '1. **cat** - A pet\n2. **ice cream:** Cold, sweet food\n3. **yo-yo**: A toy',
    '| Word | Clue |\n| --- | --- |\n| cat | A pet |\n| ice cream | Cold, sweet food |\n| yo-yo | A toy |',
  ])('reads %j', async (text) => {
    expect(await wordsIn(text)).toEqual(CLUED)
  })

  it('finds the words in the second column when the first holds sentences', async () => {
    expect(await wordsIn('It hunts at night,owl\nIt likes to purr,cat')).toEqual([
      'owl=It hunts at night',
      'cat=It likes to purr',
    ])
  })

  it('keeps a phrase as the word when its translation is shorter', async () => {
    expect(await wordsIn('to go to bed\tdormir')).toEqual(['to go to bed=dormir'])
  })

  it('lets clues be few and far down', async () => {
    expect(await wordsIn('cat\ndog\nhen\nowl,Wise')).toEqual(['cat', 'dog', 'hen', 'owl=Wise'])
    const lines = Array.from({ length: 300 }, (_, index) => `cat${index}`)
    expect((await wordsIn(`${lines.join('\n')}\nowl\tWise`)).at(-1)).toBe('owl=Wise')
  })

  it('does not take a word with its clue for a header', async () => {
    expect(await wordsIn('word,A unit of language\nowl,A bird')).toHaveLength(2)
    expect(await wordsIn('owl,bird\nanswer,solution\ncat,pet')).toHaveLength(3)
  })

  it('does not let a stray quote swallow other lines', async () => {
    expect(await wordsIn('owl\t"Hoo" it says\ncat\t"Miaow\ndog\tWoof')).toEqual([
      'owl="Hoo" it says',
      'cat="Miaow',
      'dog=Woof',
    ])
  })

  it('counts lines as an editor does', async () => {
    const { skipped } = await read('owl,"A\r\nbird"\r\n\r\n123,A number\r\n')
    expect(skipped.map(({ line }) => line)).toEqual([4])
  })
})

describe('an email', () => {
  it.each(['1. cat\n2. ice cream\n3. yo-yo', 'cat, ice cream, yo-yo'])(
    'gives up %j',
    async (list) => {
      const email = `Dear parents,\n\nWe had a lovely week, thank you.\nPlease practise these:\n\n${list}\n\nKind regards,\nMrs Lee\n`
      const { words, skipped, title } = await read(email)
      expect(words.map(({ word }) => word)).toEqual(WORDS)
      expect(title).toBe('Please practise these')
      expect(skipped.map(({ text }) => text)).toEqual([
        'Dear parents,',
        'We had a lovely week, thank you.',
        'Kind regards,',
        'Mrs Lee',
      ])
    },
  )

  it('has its headings reported', async () => {
    const { words, skipped } = await read('Monday:\ncat\nTuesday:\nowl')
    expect(words).toHaveLength(2)
    expect(skipped).toMatchObject([{ line: 3, text: 'Tuesday:' }])
  })
})

describe('doubts', () => {
  it.each([
    ['start', '1', '0', 'word\nwork', ['word', 'work']],
    ['start', '0', '1', 'Animal,Sound\nowl,hoo', ['owl=hoo']],
    ['words', '0', '1', 'cat,gato\ndog,perro', ['gato=cat', 'perro=dog']],
    ['words', '0', 'all', 'cat,dog\nowl,hen', ['cat', 'dog', 'owl', 'hen']],
    ['words', 'all', '0', 'cat,pet', ['cat=pet']],
    ['clues', '1', 'none', 'cat,gato\ndog,perro', ['cat', 'dog']],
    ['separator', 'comma', 'none', 'Ready, steady, go', ['Ready, steady, go']],
    ['separator', 'none', 'spaces', 'cat dog owl', ['cat', 'dog', 'owl']],
    ['markers', 'drop', 'keep', '1. FC Köln', ['1. FC Köln']],
  ])('shows %s as %s and lets it be %s', async (id, guess, value, text, words) => {
    expect(chosen(await read(text), id)).toBe(guess)
    expect(chosen(await read(text, { [id]: value }), id)).toBe(value)
    expect(await wordsIn(text, { [id]: value })).toEqual(words)
  })

  it('falls back on the guess when a choice does not apply', async () => {
    expect(await wordsIn('cat,A pet', { words: '9', separator: 'tab' })).toEqual(['cat=A pet'])
  })
})

describe('Anki', () => {
  it.each([
    [
      '#separator:Semicolon\n#html:true\nowl;"Wise&nbsp;&amp;<br>old <img src=""a.png"">"',
      'owl=Wise & old',
    ],
    ['#separator:pipe\n#html:false\n#tags column:1\nbirds|owl|<b> is a tag', 'owl=<b> is a tag'],
    ['#separator:tab\n#notetype column:1\nCloze\tAn {{c1::owl::bird}} hoots\t', 'owl=An … hoots'],
    ['#separator:tab\nfront\tback', 'front=back'],
    ['#Separator:tab,,\n#guid column:1,,\ng0Xq,owl,A bird', 'owl=A bird'],
    ['<i>owl</i>[sound:owl.mp3]\tA bird', 'owl=A bird'],
  ])('reads %j', async (text, word) => {
    expect(await wordsIn(text)).toEqual([word])
  })

  it('counts the settings among the lines', async () => {
    const { skipped } = await read('#separator:tab\n#html:true\nowl\tA bird\n<img src=a>\tA cat')
    expect(skipped).toMatchObject([{ line: 4, clue: 'A cat' }])
  })
})
