import { describe, expect, it } from 'vitest'
import { workbookOf, xlsx } from './testing/files'
import { read, wordsIn } from './testing/read'

const lines = (text: string) => text.replaceAll(' ', '\n')
const ANIMALS = 'horse=Pferd|sheep=Schaf|mouse=Maus|bird=Vogel'
const PLAIN = 'horse|sheep|mouse|bird'
const rowsOf = (separator: string, cards = ANIMALS) =>
  cards.replaceAll('=', separator).replaceAll('|', '\n')

async function expectClearly(content, words: string) {
  expect(await wordsIn(content)).toEqual(words.split('|'))
  expect((await read(content)).unsure).toBeUndefined()
}

describe('the language of a list', () => {
  it.each([
    ['fr', 'cheval jardin voiture bateau soleil lapin'],
    ['fr', 'ecole fenetre gateau chateau foret'],
    ['fr', 'Cheval Jardin Voiture Bateau Soleil'],
    ['de', 'Hund Katze Tisch Fenster Blume Garten'],
    ['de', 'laufen spielen singen lesen'],
    ['es', 'perro ventana caballo manzana escuela'],
    ['es', 'árbol lápiz azúcar camión'],
    ['it', 'cane finestra cavallo albero scuola'],
    ['it', 'città perché caffè più'],
    ['pt', 'cachorro janela cavalo escola chuva'],
    ['pl', 'pies okno szafa drzewo rower'],
    ['ru', 'кошка собака окно дерево'],
    ['uk', 'кіт собака вікно дерево їжак'],
    ['sv', 'häst får fågel björn'],
    ['en', 'table chat pain coin main'],
    ['en', 'café ballet piano pizza garden piñata house'],
    ['en', 'colour neighbour centre favourite'],
    ['en', 'Monday Tuesday February August'],
    ['en', 'a is to go'],
  ])('is %s for %s', async (language, words) => {
    const preview = await read(lines(words))
    expect([preview.language, preview.unsure]).toEqual([language, undefined])
  })

  it('is that of the words, and not of their clues', async () => {
    expect((await read('le cheval - the horse\nla maison - the house')).language).toBe('fr')
  })

  it('is that of the screens where the words fit it as well as another', async () => {
    expect((await read(lines('table train orange'), {}, 'fr-FR')).language).toBe('fr')
    expect((await read(lines('because friend school'), {}, 'fr-FR')).language).toBe('en')
  })

  it('is the one in the title, where no dictionary knows the words', async () => {
    const { language, unsure } = await read(`# Dutch animals\n${lines('vlinder konijn paard')}`)
    expect([language, unsure]).toEqual(['nl', undefined])
    expect((await read(`# Dutch animals\n${lines('rabbit horse sheep')}`)).language).toBe('en')
  })

  it('does not follow the dictionary that has most names', async () => {
    expect((await read(lines('London Paris Madrid Berlin Dublin'))).language).toBe('en')
  })
})

describe('a header', () => {
  it.each([
    `ingles,aleman\n${rowsOf(',')}`,
    `engelska;tyska\n${rowsOf(';')}`,
    `slowo,tlumaczenie\n${rowsOf(',')}`,
    `EN;DE\n${rowsOf(';')}`,
    `English word\tGerman meaning\n${rowsOf('\t')}`,
    `word_en,word_de\n${rowsOf(',')}`,
    `urutan,asal,tujuan\n1,horse,Pferd\n2,sheep,Schaf\n3,mouse,Maus\n4,bird,Vogel`,
    `英語,ドイツ語\n${rowsOf(',')}`,
    `αγγλικά;γερμανικά\n${rowsOf(';')}`,
    `Our animals\n\nлицо,оборот\n${rowsOf(',')}`,
  ])('is told from the words in %j', (text) => expectClearly(text, ANIMALS))

  it.each([
    'question=Frage|horse=Pferd|sheep=Schaf',
    'week=semaine|year=année|day=jour|hour=heure',
    'Monday=lundi|horse=cheval|sheep=mouton|mouse=souris',
    'February|horse|sheep|mouse',
  ])('is not seen in %j', (cards) => expectClearly(rowsOf(',', cards), cards))

  it('may be a plain word with a capital, above each run of words', async () => {
    await expectClearly('Farm\nhorse\nsheep\nGarden\nmouse\nbird', PLAIN)
    await expectClearly('Farm,\nhorse,Pferd\nsheep,Schaf\nGarden,\nmouse,Maus\nbird,Vogel', ANIMALS)
  })
})

describe('the column of clues', () => {
  it.each([
    'horse,,Pferd\nsheep,plural too,Schaf\nmouse,,Maus\nbird,,Vogel',
    'English,Comment,German\nhorse,,Pferd\nsheep,odd,Schaf\nmouse,,Maus\nbird,,Vogel',
    'English,German,Hint\nhorse,Pferd,\nsheep,Schaf,woolly\nmouse,Maus,\nbird,Vogel,',
    'horse,pony,Pferd\nsheep,lamb,Schaf\nmouse,rat,Maus\nbird,fowl,Vogel',
    'Table,English,German\nred,horse,Pferd\nblue,sheep,Schaf\ngreen,mouse,Maus\nred,bird,Vogel',
    'horse,n.,Pferd\nsheep,noun,Schaf\nmouse,n,Maus\nbird,Nomen,Vogel',
    'horse;das;Pferd\nsheep;das;Schaf\nmouse;die;Maus\nbird;der;Vogel',
    'horse,Pferd,cheval\nsheep,Schaf,mouton\nmouse,Maus,souris\nbird,Vogel,oiseau',
    'w01,horse,horse.png,Pferd\nw02,sheep,sheep.png,Schaf\nw03,mouse,m.png,Maus\nw04,bird,b.png,Vogel',
  ])('is found in %j', (text) => expectClearly(text, ANIMALS))

  it.each([
    'Word,Foil A,Foil B\nhorse,hors,horce\nsheep,sheap,shepe\nmouse,mowse,mouce\nbird,burd,berd',
    'word,alt1,alt2\nhorse,hoarse,house\nsheep,ship,cheap\nmouse,moose,mice\nbird,beard,bread',
    'Misspelling;Correct\nhorce;horse\nsheap;sheep\nmowse;mouse\nburd;bird',
    'Word 1,Word 2\nhorse,sheep\nmouse,bird',
    'Spellings,\nhorse,sheep\nmouse,bird',
  ])('is not in %j', (text) => expectClearly(text, PLAIN))

  it('may hold translations that look like the words', () =>
    expectClearly(
      'family,familia\nproblem,problema\nmusic,música\nstudent,estudiante',
      'family=familia|problem=problema|music=música|student=estudiante',
    ))
})

describe('words and their translations', () => {
  it.each([...'#@\\>/-_ \n', '\n\n'])('are parted by %j', (sign) =>
    expectClearly(rowsOf(sign), ANIMALS),
  )

  it.each([
    `Animals we know\n${rowsOf('\n')}`,
    ANIMALS.replaceAll('=', '\n').replaceAll('|', '\n\n'),
  ])('are paired in %j', (text) => expectClearly(text, ANIMALS))

  it('are paired in two scripts, as are words and sentences', async () => {
    await expectClearly(lines('horse 말 sheep 양 bird 새'), 'horse=말|sheep=양|bird=새')
    const cards = 'horse=You can ride it|sheep=It gives us wool|bird=It has two wings'
    for (const sign of '\n/+') await expectClearly(rowsOf(sign, cards), cards)
    await expectClearly(`${rowsOf('\n')}\nhen`, `${ANIMALS}|hen`)
  })

  it.each([
    'ice-cream|well-known|part-time|sister-in-law',
    'der Hund|die Katze|das Pferd|ein Vogel',
    'ice cream|polar bear|fire engine|post office',
    'hand|bread|ball|sheep|finger|chair|winter|shoe',
  ])('are not seen in %j', (words) => expectClearly(rowsOf('', words), words))
})

describe('tables side by side', () => {
  it.each([
    'Word,Clue,,Word,Clue\nhorse,Pferd,,mouse,Maus\nsheep,Schaf,,bird,Vogel',
    'English;German;English;German\nhorse;Pferd;bird;Vogel\nsheep;Schaf\nmouse;Maus',
    'Farm,,,Garden,\nEnglish,German,,English,German\nhorse,Pferd,,mouse,Maus\nsheep,Schaf,,bird,Vogel',
    'Word,Meaning,,Term,Definition\nhorse,Pferd,,mouse,Maus\nsheep,Schaf,,bird,Vogel',
    'English,German,,English,German,Notes\nhorse,Pferd,,mouse,Maus,odd\nsheep,Schaf,,bird,Vogel',
    'No,Word,Clue,No,Word,Clue\n1,horse,Pferd,3,mouse,Maus\n2,sheep,Schaf,4,bird,Vogel',
    xlsx({
      Sheet1: [
        ['horse', 'Pferd', '', 'mouse', 'Maus'],
        ['sheep', 'Schaf', '', 'bird', 'Vogel'],
      ],
    }),
  ])('are read one after the other (%#)', (content) => expectClearly(content, ANIMALS))
})

describe('a document round the list', () => {
  it.each([
    '# Vocabulary\n\nLearn these, then test a friend\n\n| English | German |\n|:--|--:|\n| horse | Pferd |\n| *sheep* | Schaf |\n| `mouse` | Maus |\n| bird | Vogel |\n\nThe test is on Friday.',
    '---\ntitle: Animals\n---\n## Farm\nWord | Meaning\n--- | ---\nhorse | Pferd\nsheep | Schaf\n\n## Garden\nWord | Meaning\n--- | ---\nmouse | Maus\nbird | Vogel',
    `Please learn these by Friday.\n${rowsOf('\t')}\nGood luck to all of you!`,
  ])('is left out of %j', (text) => expectClearly(text, ANIMALS))

  it.each([
    '## Farm\n- horse\n- sheep\n## Garden\n- mouse\n- bird\n## Tips\n- Practise daily\n- Say it aloud',
    '# Tiere\n1. horse\n2. sheep\n3. mouse\n4. bird\n\n## So übst du\n1. Lies das Wort\n2. Decke es ab',
    'horse\nsheep\nmouse\nbird\n\nHow to practise\nRead each word\nWrite it twice',
    'Set 1\nhorse\nsheep\nSet 2\nmouse\nbird\nWays to learn them\n1. Say the word\n2. Spell it aloud',
    'Year 4 - Autumn\nMrs Lee - Room 2\n\nWeek 1\nhorse, sheep, mouse, bird',
    'Our class this term\nMrs Lee - Room 2\n## Week 1\nhorse, sheep, mouse, bird',
    '**Farm**\n- [ ] horse\n- [ ] sheep\n\n**Garden**\n- [x] mouse\n- [ ] bird\n\n---\nBring them back on Monday.',
  ])('is left out of %j', (text) => expectClearly(text, PLAIN))

  it('leaves runs of words under any headings', async () => {
    const text =
      'Oak class - Autumn\nMrs Lee: room 4\n# Spellings\n\n**Week 1**\nhorse, old grey mare, sheep, hen\n\n## Week 2 - Garden\nmouse, bird, bird of prey, ant'
    await expectClearly(text, 'horse|old grey mare|sheep|hen|mouse|bird|bird of prey|ant')
  })
})

describe('a clue of several lines', () => {
  it.each([
    ['bat\t1) It flies\n2) It hits\nfan\t1) It cools\n2) It cheers', '1) It flies 2) It hits'],
    ['bat - a) It flies\nb) It hits\nfan - a) It cools\nb) It cheers', 'a) It flies b) It hits'],
    ['bat\tIt flies\nor hits\n\nfan\tIt cools\nor cheers', 'It flies or hits'],
    [
      'bat\n1. It flies\n2. It hits\n\nfan\n1. It cools\n2. It cheers\n\nkey\n1. It opens',
      '1. It flies 2. It hits',
    ],
  ])('is kept whole in %j', async (text, clue) => {
    const { words } = await read(text)
    expect(words.slice(0, 2)).toMatchObject([{ word: 'bat', clue }, { word: 'fan' }])
  })
})

describe('whole Anki cards', () => {
  it.each([
    (word, clue) => `<style>.card {color: red}</style>${word}\t${word}<hr id=answer>${clue}`,
    (word, clue) => `<p>Animals</p>${word}\t<p>Animals</p>${word}<hr id="answer">${clue}`,
    (word, clue) => `${word}<br><small>School::Farm</small>\t${clue}[anki:play:a:0]`,
    (word, clue) => `<span class=tags>${clue.length}</span> ${word}\t${word}<hr>${clue}`,
    (word, clue) => `<div>At school::${clue}</div>${word}\t${clue}`,
    (word, clue) => `School::Farm ${word}\tSchool::Farm ${word} ${clue}`,
  ])('lose their template (%#)', (card) => {
    const cards = ANIMALS.split('|').map((each) => card(...each.split('=')))
    return expectClearly(`#separator:tab\n#html:true\n${cards.join('\n')}`, ANIMALS)
  })
})

describe('an entry with alternatives', () => {
  it.each([
    ['actual(ly)\nwoman/women\nwall', 'actual|actually|woman|women|wall'],
    ['grey/gray\ncolo(u)r\ncentre / center', 'grey/gray|colo(u)r|centre / center'],
    ['to/too/two\nfour/for\nhorse', 'to|too|two|four|for|horse'],
    ['niño/a\nperro\ncaballo', 'niño|niña|perro|caballo'],
    ['ami(e) - friend\nchien - dog', 'ami(e)=friend|chien=dog'],
    ['bear, pear\nhorse\nsheep\nmouse', 'bear|pear|horse|sheep|mouse'],
    ['equip (–ped, –ment)\nhorse\nsheep', 'equip|equipped|equipment|horse|sheep'],
    ['bank (of a river)\nhorse\nsheep', 'bank=of a river|horse|sheep'],
    ['km/h\nmile\nspeed', 'km/h|mile|speed'],
  ])('is read from %j', (text, words) => expectClearly(text, words))
})

describe('capitals', () => {
  it.each([
    'March|march|horse',
    'polish|Polish|horse',
    'Essen|essen|Morgen|morgen|laufen',
    'turkey=A big bird|Turkey=A country',
  ])('make two words in %j', (words) => expectClearly(rowsOf(' - ', words), words))

  it('do not make a word new', () => expectClearly('horse\nsheep\nHorse\nSHEEP', 'horse|sheep'))
})

it('leaves out the rows that a filter hides', async () => {
  const row = (word, hidden) => `<row hidden="${hidden}"><c t="str"><v>${word}</v></c></row>`
  const file = workbookOf({ Sheet1: row('horse', 0) + row('sheep', 1) + row('bird', 0) })
  expect(await wordsIn(file)).toEqual(['horse', 'bird'])
  expect(await wordsIn(file, { hidden: 'keep' })).toHaveLength(3)
})

describe('a file that can be read in two ways', () => {
  it.each([
    ['horse,sheep\nmouse,bird', /“sheep” was taken for the clue/, 'horse=sheep|mouse=bird', PLAIN],
    [
      lines('Animals horse sheep mouse'),
      /for a heading/,
      'horse|sheep|mouse',
      'Animals|horse|sheep|mouse',
    ],
    [lines('Farm horse sheep mouse'), /for a word/, 'Farm|horse|sheep|mouse', 'horse|sheep|mouse'],
    [
      '1. adviser, advisor\n2. omelette, omelet\n3. horse',
      /two spellings/,
      'adviser|omelette|horse',
      'adviser/advisor|omelette/omelet|horse',
    ],
    ['grey or gray\nhorse\nsheep', /two spellings/, 'grey|horse|sheep', 'grey/gray|horse|sheep'],
    [
      'colour, color\ncentre, center',
      /two spellings/,
      'colour|centre',
      'colour/color|centre/center',
    ],
    [
      'horce,horse\nsheap,sheep\nburd,bird',
      /too like/,
      'horse|sheep|bird',
      'horse=horce|sheep=sheap|bird=burd',
    ],
    [lines('horse sheep Look Say Cover'), /as advice/, 'horse|sheep', 'horse|sheep|Look|Say|Cover'],
    [
      'horse, sheep, write\nLook, cover, check',
      /“Look, cover, check”/,
      'horse|sheep|write',
      'horse|sheep|write|Look|cover|check',
    ],
    ['# Farm\nhorse\n# Talk\nGood morning', /as advice/, 'horse', 'horse|Good morning'],
    [
      lines('horse equus sheep ovis bird avis water aquae'),
      /for the clue/,
      'horse=equus|sheep=ovis|bird=avis|water=aquae',
      'horse|equus|sheep|ovis|bird|avis|water|aquae',
    ],
    [lines('Laufen Hund Schnell'), /capital/, 'Laufen|Hund|Schnell', 'laufen|Hund|schnell'],
  ])('names its doubt, which one click settles: %j', async (text, sentence, guessed, other) => {
    const { unsure, answers } = await read(text)
    expect(unsure).toMatch(sentence)
    for (const [at, words] of [guessed, other].entries()) {
      const { choices } = answers[at].change
      expect(await wordsIn(text, choices)).toEqual(words.split('|'))
      expect((await read(text, choices)).unsure).not.toBe(unsure)
    }
  })

  it('admits that it knows no such words', async () => {
    const text = lines('vlinder konijn paard schaap')
    expect((await read(text)).unsure).toMatch(/only a guess: English/)
    expect((await read(text, { language: 'nl' })).unsure).toBeUndefined()
  })
})
