import { describe, expect, it } from 'vitest'
import { inEnglish } from '../../testing/results'
import { previewWordList } from '../preview'
import { manyWords, workbookOf, xlsx } from '../testing/files'
import { chosen, read, utf8, wordsIn } from '../testing/read'

async function preview(text, rest = {}) {
  const file = { name: '', bytes: utf8(text), withGrid: true, ...rest }
  return inEnglish(await previewWordList(file, 'en-US', 'en')).value
}

describe('lists as people publish them', () => {
  it.each([
    [
      'fox~~Red and sly\nsea lion~~It barks, and swims',
      'fox=Red and sly|sea lion=It barks, and swims',
    ],
    ['fox => Sly\nhen => Lays eggs', 'fox=Sly|hen=Lays eggs'],
    ['fox / renard\nhen / poule', 'fox=renard|hen=poule'],
    [
      'Week 1 - Farm\nhen - Lays\ncow - Moos\nWeek 2 - Wood\nfox - Sly',
      'hen=Lays|cow=Moos|fox=Sly',
    ],
    ['fox - Sly\nonce upon a time\nhen - Lays', 'fox=Sly|once upon a time|hen=Lays'],
    ['English,en anglais\nArt,le dessin', 'English=en anglais|Art=le dessin'],
    ['[fɒks]\tfox\tRed and sly\n[hɛn]\then\tA bird', 'fox=Red and sly|hen=A bird'],
    ['fox::Sly\nhen::Lays eggs', 'fox=Sly|hen=Lays eggs'],
    ['fox,See http://a.test\nhen,See http://b.test', 'fox=See http://a.test|hen=See http://b.test'],
    ['fox\tRed\nand very sly\nhen\tA bird', 'fox=Red and very sly|hen=A bird'],
    ['fox\tRed\nsea lion\nhen\tA bird', 'fox=Red|sea lion|hen=A bird'],
    ['fox\tRed\nand sly;hen\tA bird;', 'fox=Red and sly|hen=A bird'],
    ['alt\told;aged\nneu\tnew;fresh\nrot\tred', 'alt=old;aged|neu=new;fresh|rot=red'],
    ['alt,old, aged\nneu,new, fresh\nrot,red', 'alt=old, aged|neu=new, fresh|rot=red'],
    ['Spellings;;\nfox;hen;elk\nant;bee;yak', 'fox|hen|elk|ant|bee|yak'],
    ['Français;Infinitif;Prétérit\nboire;drink;drank\nvoir;see;saw', 'boire=drink|voir=see'],
    ['Englisch\tРусский\nfox\tлиса', 'fox=лиса'],
    [
      'French,français\nGerman,allemand\nWelsh,gallois',
      'French=français|German=allemand|Welsh=gallois',
    ],
    ['fox\t/fɒks/\tRed and sly\nhen\t/hɛn/\tA bird', 'fox=Red and sly|hen=A bird'],
    ['Wort;Formen\nder Hund;die Hunde\ndas Kind;die Kinder', 'der Hund|das Kind'],
    ['fox\tfox Red and sly\nhen\then - a bird', 'fox=Red and sly|hen=a bird'],
    ['fox,The Fox outfoxed us\ntaxi,taxi\nhen,A bird', 'fox=The ___ outfoxed us|taxi|hen=A bird'],
    ['fox*\nhen\nelk †\nyak\n* may be tested', 'fox|hen|elk|yak'],
    ['# birds\n#separator:comma\n#columns:Hint,Word\nLays,hen', 'hen=Lays'],
    ['fox,#N/A\nhen,A bird', 'fox|hen=A bird'],
  ])('reads %j', async (text, words) => {
    expect(await wordsIn(text)).toEqual(words.split('|'))
  })

  it.each([
    ['separator', 'typed: is ', 'fox is sly', ['fox=sly']],
    [
      'lines',
      'keep',
      'fox\tSly\nhot cross bun\nhen\tA bird',
      ['fox=Sly', 'hot cross bun', 'hen=A bird'],
    ],
    ['giveaways', 'keep', 'fox,A sly fox', ['fox=A sly fox']],
    ['markers', 'keep', 'A*\nB', ['A*', 'B']],
  ])('lets %s be %j', async (id, value, text, words) => {
    expect(await wordsIn(text, { [id]: value })).toEqual(words)
    expect(chosen(await read(text, { [id]: value }), id)).toBe(value)
  })

  it('passes over a sheet of notes, and takes an error cell as empty', async () => {
    const file = xlsx({ About: [['Made for Oak class'], ['Do not edit this']], Pets: [['cat']] })
    expect(await wordsIn(file)).toEqual(['cat'])
    const row = '<row><c t="str"><v>fox</v></c><c t="e"><v>#BUSY!</v></c></row>'
    expect(await wordsIn(workbookOf({ Sheet1: row }))).toEqual(['fox'])
  })

  it('names pasted words after the first of them', async () => {
    expect((await preview('fox\nhen\nelk\nyak')).title).toBe('fox, hen, elk…')
  })

  it('says when hangman does not suit the script', async () => {
    expect((await read('学校\n先生')).suitsHangman).toBe(false)
    expect((await read('школа')).suitsHangman).toBe(true)
  })
})

describe('a file with several parts', () => {
  it.each([
    'Week 1\nfox\nhen\n\nWeek 2\nelk\nfox\n\nHow to practise\nLook at each word.\nCover it and write it.',
    'Our spellings\n\nWeek 1\n\nfox\nhen\n\nWeek 2\n\nelk\nfox',
    'Week 1\nfox\nhen\nWeek 2\nelk\nfox\nHow to practise\nLook at each word.',
    'Week 1,fox\n,hen\nWeek 2,elk\n,fox',
    'Week 1,Week 2\nfox,elk\nhen,fox',
    'List,Word\nWeek 1,fox\nWeek 1,hen\nWeek 2,elk\nWeek 2,fox',
  ])('offers each as a list of its own: %j', async (text) => {
    expect((await wordsIn(text)).sort()).toEqual(['elk', 'fox', 'hen'])
    expect(await wordsIn(text, { part: '0' })).toEqual(['fox', 'hen'])
    expect(await read(text, { part: '1' })).toMatchObject({
      title: 'Week 2',
      words: [{ word: 'elk' }, { word: 'fox' }],
    })
  })

  it('takes a lead-in for a heading', async () => {
    const text = 'Monday: fox, hen, ant\nTuesday: elk, yak, bee'
    expect(await wordsIn(text, { part: '1' })).toEqual(['elk', 'yak', 'bee'])
  })

  it('takes a plain line for a heading only if every block has one', async () => {
    expect(await wordsIn('Pets\ncat\ndog\n\nFood\negg', { part: '1' })).toEqual(['egg'])
    expect(await wordsIn('cat\ndog\n\nParis\negg')).toHaveLength(4)
  })
})

describe('the grid', () => {
  const TEXT = 'Oak class\n\nWord,Level,Clue\nfox,1,Sly\n12,1,\nhen,2,A bird'

  it('shows every cell, and what became of each row', async () => {
    expect((await preview(TEXT)).grid).toEqual({
      length: 5,
      width: 3,
      words: 0,
      clues: 2,
      rows: [
        { line: 1, cells: ['Oak class'], use: 'title' },
        { line: 3, cells: ['Word', 'Level', 'Clue'], use: 'header' },
        { line: 4, cells: ['fox', '1', 'Sly'], use: 'read' },
        { line: 5, cells: ['12', '1'], use: 'skipped', reason: expect.stringMatching(/letter/) },
        { line: 6, cells: ['hen', '2', 'A bird'], use: 'read' },
      ],
    })
  })

  it('follows the marks of the user', async () => {
    const usesWith = async (marks) =>
      (await preview(TEXT, { marks })).grid.rows.map(({ use }) => use).join(' ')
    expect(await usesWith({ leftOut: [2, 4] })).toBe('title header left-out skipped left-out')
    expect(await usesWith({ header: 2 })).toBe('title skipped header skipped read')
    expect(await usesWith({ header: null })).toBe('read read read skipped read')
  })

  it('has only the rows that are asked for, and still every word', async () => {
    const { grid, words } = await preview(TEXT, { gridRows: 3 })
    expect([grid.rows.length, grid.length, words.length]).toEqual([3, 5, 2])
  })

  it('folds a very long row into its last column', async () => {
    const { width, rows } = (await preview(manyWords(40).join(','))).grid
    expect(width).toBe(30)
    expect(rows[0].cells.join(', ')).toBe(manyWords(40).join(', '))
  })
})
