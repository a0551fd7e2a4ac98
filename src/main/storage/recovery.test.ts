import fs from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { fillDiskAfter } from '../testing/disk'
import { BABY } from '../testing/family'
import { backupOf, copiesOf, editJson, filesOf, openUpgraded, rowsOf, seal } from '../testing/saved'
import { sortRows } from './recovery'
import { fileOf, TABLE_NAMES, TABLES } from './tables'

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')

const DAMAGE = {
  emptied: () => '',
  'cut off': (text) => text.slice(0, text.length / 2),
  'filled with NULs': (text) => Buffer.alloc(text.length),
  'saved as UTF-16': utf16,
  'replaced by null': () => 'null',
  'replaced by an array': () => '[1,2]',
  'given rows of the wrong shape': () => '{"version":2,"rows":{"a":1}}',
  'stripped of its rows': (text) => JSON.stringify({ ...JSON.parse(text), rows: [] }),
  'changed in one digit': (text) =>
    text.replace(/\d(?=\D*$)/, (digit) => (digit === '1' ? '2' : '1')),
  'nested without end': () => `{"version":2,"rows":${'['.repeat(50_000)}${']'.repeat(50_000)}}`,
}

const setAside = (home) =>
  Object.entries(home.files()).filter(([name]) => name.startsWith('damaged'))
const kindsOf = (home) => home.world.profile.notices().map(({ kind }) => kind)

describe.each([
  ['first', 0],
  ['second', 1],
])('the %s copy of every file', (_, copy) => {
  test.each(Object.keys(DAMAGE))(
    '%s: nothing is lost, it is set aside, and that is told once',
    async (kind) => {
      const home = await openUpgraded()
      const rows = rowsOf(home)
      const damaged = filesOf(home).map((name) => {
        const file = copiesOf(home, name)[copy]
        const text = fs.readFileSync(file, 'utf8')
        fs.writeFileSync(file, DAMAGE[kind](text))
        return fs.readFileSync(file, 'latin1')
      })
      home.launch()
      expect(rowsOf(home)).toEqual(rows)
      expect(new Set(kindsOf(home))).toEqual(new Set(['repaired']))

      await home.pass(1000)
      expect(
        setAside(home)
          .map(([, text]) => text)
          .sort(),
      ).toEqual(damaged.sort())
      home.launch()
      rowsOf(home)
      expect(kindsOf(home)).toEqual([])
    },
  )

  test.each([
    ['deleted', () => undefined],
    ['replaced by a folder', (file) => fs.mkdirSync(file)],
  ])('%s: nothing is lost, and it is written again', async (_, obstruct) => {
    const home = await openUpgraded()
    const rows = rowsOf(home)
    const names = filesOf(home)
    for (const name of names) {
      fs.rmSync(copiesOf(home, name)[copy])
      obstruct(copiesOf(home, name)[copy])
    }
    home.launch()
    expect(rowsOf(home)).toEqual(rows)
    await home.pass(1000)
    expect(Object.keys(home.files())).toHaveLength(2 * names.length)
  })
})

function editBoth(home, table, change) {
  const names = filesOf(home).filter((name) => name.split('/')[0] === table)
  for (const file of names.flatMap((name) => copiesOf(home, name))) editJson(file, change)
  home.launch()
}

test('a damaged id does not make a second score out of one', async () => {
  const home = await openUpgraded()
  const { scores } = rowsOf(home)
  editJson(copiesOf(home, 'scores')[0], (file) => ({
    ...file,
    rows: file.rows.with(0, { ...file.rows[0], id: 'x' }),
  }))
  home.launch()
  expect(rowsOf(home).scores).toEqual(scores)
})

test('a row that only the damaged copy has is kept', async () => {
  const home = await openUpgraded()
  const { scores } = rowsOf(home)
  const extra = { ...scores[0], id: 'extra' }
  editJson(copiesOf(home, 'scores')[0], (file) => ({ ...file, rows: [...file.rows, extra] }))
  home.launch()
  expect(rowsOf(home).scores).toEqual([...scores, extra])
})

test.each(TABLE_NAMES.filter((name) => name !== 'undo'))(
  'bad rows in both copies of %s cost only themselves',
  async (name) => {
    const home = await openUpgraded()
    const rows = rowsOf(home)[name]
    for (const file of rows.length > 0 ? [] : copiesOf(home, fileOf(name, 'first/0'))) {
      fs.mkdirSync(path.dirname(file), { recursive: true })
      fs.writeFileSync(file, JSON.stringify(seal({ revision: 1, rows })))
    }
    editBoth(home, name, (file) => ({ ...file, rows: [null, { id: 7 }, ...file.rows, 'junk'] }))
    home.launch()
    expect([home.world.profile[name].all(), kindsOf(home)]).toEqual([rows, ['repaired']])
  },
)

test('a match with nobody in it and a round that does not replay are bad rows', async () => {
  const home = await openUpgraded()
  editBoth(home, 'match', (file) => ({ ...file, rows: [{ ...file.rows[0], players: [] }] }))
  editBoth(home, 'round', (file) => {
    file.rows[0].record.moves.push({ type: 'undo' })
    return file
  })
  expect([await home.ask.currentMatch(), await home.ask.currentRound()]).toEqual([null, null])
})

test('no value anywhere in a row makes the check itself fail', async () => {
  const rows = rowsOf(await openUpgraded())
  const pathsIn = (value) =>
    Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) => [
      [key],
      ...pathsIn(inner).map((path) => [key, ...path]),
    ])
  const spots = TABLE_NAMES.flatMap((name) =>
    rows[name].flatMap((row) => pathsIn(row).map((path) => ({ name, row, path }))),
  )
  const junk = fc.constantFrom(null, '', 'constructor', 'hangman', 0, -1, 2 ** 40, true, [], {})
  const property = fc.property(fc.constantFrom(...spots), junk, ({ name, row, path }, value) => {
    const broken = structuredClone(row)
    path.slice(0, -1).reduce((inner, key) => inner[key], broken)[path.at(-1)] = value
    const { known, foreign, bad } = sortRows([broken], TABLES[name].schema)
    expect(known.length + foreign.length + bad).toBe(1)
  })
  fc.assert(property, { seed: 4, numRuns: 5000 })
})

test.each([
  ['little-endian UTF-16', utf16],
  ['big-endian UTF-16', (text) => utf16(text).swap16()],
  ['UTF-8 with a mark', (text) => `\ufeff${text}`],
])('both copies saved as %s are still read', async (_, encode) => {
  const home = await openUpgraded()
  const { players } = rowsOf(home)
  for (const file of copiesOf(home, 'players'))
    fs.writeFileSync(file, encode(fs.readFileSync(file, 'utf8')))
  home.launch()
  expect(rowsOf(home).players).toEqual(players)
})

test('with every file ruined the game still starts, and keeps the ruins', async () => {
  const home = await openUpgraded()
  const files = filesOf(home).flatMap((name) => copiesOf(home, name))
  for (const file of files) fs.writeFileSync(file, '{')
  home.launch()
  rowsOf(home)
  await home.win(BABY)
  await home.ask.signScore('NEW')
  await home.quit()
  expect(setAside(home)).toHaveLength(files.length)
})

test('rows of an unknown mode or board, and unknown fields, are kept', async () => {
  const home = await openUpgraded()
  const [row] = rowsOf(home).scores
  const strangers = [
    { id: 'a', mode: 'mastermind', pegs: 4 },
    { ...row, id: 'b', board: 'guess-number/galactic' },
    { ...row, id: 'c', mood: 'proud' },
  ]
  editBoth(home, 'scores', (file) => ({ ...file, rows: strangers }))
  home.launch()
  await home.win(BABY)
  await home.quit()
  const saved = JSON.parse(home.files()['scores.json']).rows
  expect(saved).toHaveLength(4)
  expect(saved).toEqual(expect.arrayContaining(strangers))
})

test('a match in an unknown mode, and a row that only a later release can read, are no damage', async () => {
  const home = await openUpgraded()
  editBoth(home, 'match', (file) =>
    seal({ ...file, rows: [{ ...file.rows[0], game: { mode: 'mastermind' } }] }),
  )
  editBoth(home, 'scores', (file) => seal({ ...file, rows: [{ id: 'a', score: 'gold' }] }))
  await home.ask.endMatch()
  await home.win(BABY)
  await home.quit()
  expect(kindsOf(home)).toEqual([])
  expect(home.files()['match.json']).toContain('mastermind')
  expect(home.files()['scores.json']).toContain('gold')
})

test('unknown fields outlive a rename and a move', async () => {
  const home = await openUpgraded()
  const tables = ['lists', 'players', 'round']
  for (const table of tables) {
    editBoth(home, table, (file) =>
      seal({ ...file, rows: file.rows.map((row) => ({ ...row, mood: 'proud' })) }),
    )
  }
  const [{ id }] = await home.ask.wordLists()
  await home.ask.saveWordList({ ...(await home.ask.wordList(id)), name: 'Renamed' })
  await home.ask.savePlayer({ id: 'first', name: 'Renamed', initials: '', colour: 'gold' })
  await home.play(25)
  await home.restart()
  expect(tables.map((table) => rowsOf(home)[table][0].mood)).toEqual(['proud', 'proud', 'proud'])
})

test('lists outlive the loss of their index', async () => {
  const home = await openUpgraded()
  const lists = await home.ask.wordLists()
  for (const file of copiesOf(home, 'listIndex')) fs.rmSync(file)
  home.launch()
  expect(await home.ask.wordLists()).toEqual(lists)
})

test('the later of two good copies wins, as after a kill between them', async () => {
  const home = await openUpgraded()
  const [, second] = copiesOf(home, 'scores')
  const old = fs.readFileSync(second)
  await home.ask.clearBoard(BABY)
  await home.quit()
  fs.writeFileSync(second, old)
  home.launch()
  expect([(await home.ask.leaderboard(BABY)).entries, kindsOf(home)]).toEqual([[], []])
})

test('files from a newer version are left untouched, and play goes on', async () => {
  const home = await openUpgraded()
  for (const name of TABLE_NAMES) editBoth(home, name, () => ({ version: 99, shelves: [] }))
  const before = Object.fromEntries(
    Object.entries(home.files()).filter(([, text]) => text.includes('shelves')),
  )
  await home.win(BABY)
  expect((await home.refused.signScore('ABC')).code).toBe('not-saved')
  await home.quit()
  expect(home.files()).toMatchObject(before)
  expect(new Set(kindsOf(home))).toEqual(new Set(['newer']))
})

test('files that cannot be opened are not overwritten', async () => {
  const home = await openUpgraded()
  const before = home.files()
  const locked = vi.spyOn(fs, 'readFileSync').mockImplementation(() => {
    throw Object.assign(new Error('locked'), { code: 'EBUSY' })
  })
  home.launch()
  locked.mockRestore()
  await home.win(BABY)
  await home.quit()
  expect([home.files(), new Set(kindsOf(home))]).toEqual([before, new Set(['unsaved'])])
})

function denyAccess(method, part) {
  const real = fs[method]
  return vi.spyOn(fs, method).mockImplementation((file, ...rest) => {
    if (String(file).includes(part)) throw Object.assign(new Error('denied'), { code: 'EACCES' })
    return real(file, ...rest)
  })
}

test.each(['readdirSync', 'readFileSync'])(
  'where %s is denied the game starts, makes no backup and saves no wrong sums',
  async (method) => {
    const home = await openUpgraded()
    await home.play({ type: 'give-up' })
    await home.graded()
    const statistics = await home.ask.statistics('first')
    home.world.profile.statistics.clear()
    await home.restart()
    const denied = denyAccess(method, `${path.sep}rounds${path.sep}`)
    await home.ask.statistics('first')
    expect((await home.ask.snapshot()).notices).toMatchObject([{ kind: 'unsaved' }])
    expect(() => backupOf(home)).toThrow('incomplete')
    await home.win({ mode: 'hangman', word: 'owl' })
    denied.mockRestore()
    await home.restart()
    expect((await home.ask.statistics('first')).games[0]).toEqual(statistics.games[0])
    expect((await home.ask.statistics('first')).recent.length).toBeGreaterThan(8)
  },
)

test('a damaged file is set aside once, however often a full disk refuses the repair', async () => {
  const home = await openUpgraded()
  fs.writeFileSync(copiesOf(home, 'scores')[0], '{')
  home.launch()
  fillDiskAfter(0)
  await home.ask.snapshot()
  await home.pass(60_000)
  expect(setAside(home)).toHaveLength(1)
})

test('a list whose files are lost does not stay in My words', async () => {
  const home = await openUpgraded()
  fs.rmSync(path.join(home.folder, 'lists'), { recursive: true })
  home.launch()
  expect(await home.ask.wordLists()).toEqual([])
})

test('the unknown fields of a list’s words outlive an edit', async () => {
  const home = await openUpgraded()
  const withSounds = (list) => ({ ...list, words: list.words.map((own) => ({ ...own, sound: 1 })) })
  editBoth(home, 'lists', (file) => seal({ ...file, rows: file.rows.map(withSounds) }))
  const [list] = rowsOf(home).lists
  await home.ask.saveWordList({ ...list, words: [{ word: 'niño' }, { word: 'gato' }] })
  expect(rowsOf(home).lists[0].words).toEqual([{ word: 'niño', sound: 1 }, { word: 'gato' }])
})
