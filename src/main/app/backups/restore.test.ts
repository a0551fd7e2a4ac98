import fs from 'node:fs'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { writeArchive } from '../../storage/backup/archive'
import { BACKED_UP } from '../../storage/tables'
import { BABY } from '../../testing/family'
import { openHome } from '../../testing/home'
import {
  backupOf,
  copiesOf,
  openSample,
  openUpgraded,
  rowsOf,
  SAMPLE_BACKUP,
} from '../../testing/saved'

const sample = fs.readFileSync(SAMPLE_BACKUP)
const addedBy = ({ parts }) => parts.reduce((sum, { added }) => sum + added, 0)
const wordsOf = (text) => text.split(' ').map((word) => ({ word }))
const rename = (home, name, id = 'first') =>
  home.ask.savePlayer({ id, name, initials: '', colour: 'teal' })

function edited(change, bytes = sample) {
  const backup = JSON.parse(bytes.toString())
  change(backup)
  return Buffer.from(JSON.stringify(backup))
}

async function winSome(home, rounds) {
  while (rounds-- > 0) await home.win(BABY, { ms: 1000 })
  await home.quit()
  return home
}

async function homeOf(name, rounds) {
  const home = openHome()
  await rename(home, name)
  return winSome(home, rounds)
}

/** Each player's name, with how many rounds they have played. */
async function played(home) {
  const entries = []
  for (const { id, name } of (await home.ask.snapshot()).players) {
    const { games } = await home.ask.statistics(id)
    entries.push([name, games.reduce((sum, world) => sum + world.played, 0)])
  }
  return Object.fromEntries(entries)
}

/** What a backup would hold, in no particular order. */
function facts(home) {
  const rows = rowsOf(home)
  return BACKED_UP.map((table) => rows[table].toSorted((a, b) => (a.id < b.id ? -1 : 1)))
}

test('a preview changes nothing, two first players stay two, and a second restore adds nothing', async () => {
  const home = await homeOf('Ben', 1)
  const before = rowsOf(home)
  const preview = await home.ask.previewBackup(sample)
  expect(rowsOf(home)).toEqual(before)
  expect(await home.ask.restoreBackup(sample)).toEqual(preview)
  await home.ask.restoreBackup(backupOf(await homeOf('Cem', 2)))
  await home.restart()
  const merged = home.files()
  expect(addedBy(await home.ask.restoreBackup(sample))).toBe(0)
  expect(home.files()).toEqual(merged)
  expect(await played(home)).toEqual({ Ben: 1, Ada: 9, 李: 0, Cem: 2 })
})

test('an old backup of the same computer undoes nothing and counts nothing twice', async () => {
  const home = await winSome(openSample(), 1)
  home.now = new Date(2025, 6, 1)
  await rename(home, 'Adaline')
  const before = facts(home)
  await home.ask.restoreBackup(sample)
  // Nine rounds of the sample, the one that it had begun, and the win.
  expect([facts(home), await played(home)]).toEqual([before, { Adaline: 11, 李: 0 }])
})

test('players are matched by name unless the user says otherwise, and the match is remembered', async () => {
  const there = await homeOf('sam', 2)
  const home = await homeOf('Sam', 1)
  expect((await home.ask.previewBackup(backupOf(there))).players).toEqual([
    { id: 'first', name: 'sam', match: 'first', by: 'name' },
  ])
  await home.ask.restoreBackup(backupOf(there), { first: null })
  expect(await played(home)).toEqual({ Sam: 1, 'sam (2)': 2 })
  expect(addedBy(await home.ask.previewBackup(backupOf(there)))).toBe(0)

  await home.ask.undoRestore()
  await home.ask.restoreBackup(backupOf(there))
  await there.pass(1000)
  await rename(there, 'Samuel')
  await home.ask.restoreBackup(backupOf(there))
  expect(await played(home)).toEqual({ Samuel: 3 })
  expect((await home.refused.restoreBackup(sample, { first: 'nobody' })).code).toBe('bad-match')
})

test('a copied data folder counts each round once, and can be given to two people', async () => {
  const home = await winSome(openHome(), 2)
  const [there, other] = [1, 2].map(() => openHome({ copyOf: home.folder }))
  await winSome(home, 3)
  await home.ask.restoreBackup(backupOf(await winSome(there, 4)))
  expect(await played(home)).toEqual({ 'Player 1': 9 })

  await rename(home, 'Ada')
  await rename(other, 'Ben')
  await home.ask.restoreBackup(backupOf(other))
  await home.ask.restoreBackup(backupOf(there))
  expect(await played(home)).toEqual({ Ada: 9, Ben: 2 })
})

test('a folder that was copied under release 1 counts each round once', async () => {
  const playedOn = (name, rounds) =>
    edited(({ tables: { recent, totals } }) => {
      for (let n = 0; n < rounds; n++) recent.push({ ...recent[0], id: `${name}${n}` })
      totals[0].played += rounds
    })
  const home = openHome()
  await home.ask.restoreBackup(playedOn('here', 3))
  await home.ask.restoreBackup(playedOn('there', 4))
  expect((await played(home)).Ada).toBe(9 + 3 + 4)
})

test('both versions of an edited list are kept', async () => {
  const home = openHome()
  const list = { name: 'Birds', language: 'en', words: wordsOf('owl hen jay') }
  const { id } = await home.ask.saveWordList(list)
  const there = openHome({ copyOf: home.folder })
  await there.pass(1000)
  await there.ask.saveWordList({ ...list, id, words: wordsOf('emu') })
  expect((await home.ask.restoreBackup(backupOf(there))).keptTwice).toEqual(['Birds'])
  expect(await home.ask.wordLists()).toMatchObject([
    { id, name: 'Birds', size: 1 },
    { name: 'Birds (2025-06-10)', size: 3 },
  ])
  await home.ask.undoRestore()
  expect(await home.ask.wordLists()).toMatchObject([{ id, size: 3 }])
})

test('a player in their first round stays', async () => {
  const home = openHome()
  const { id } = await home.ask.startRound(BABY)
  await home.ask.restoreBackup(sample)
  expect(await home.finish()).toMatchObject({ id, status: 'won' })
  expect(await played(home)).toEqual({ 'Player 1': 1, Ada: 9, 李: 0 })
})

test('a restore can be undone after a restart, and what was played since stays', async () => {
  const home = await homeOf('Ben', 2)
  const before = facts(home)
  await home.ask.restoreBackup(sample)
  await home.restart()
  await home.ask.undoRestore()
  expect(facts(home)).toEqual(before)
  expect((await home.refused.undoRestore()).code).toBe('nothing-to-undo')

  await home.ask.restoreBackup(sample, { first: 'first' })
  await home.win(BABY)
  await home.ask.signScore('B')
  await home.ask.undoRestore()
  expect(await played(home)).toEqual({ Ben: 3 })
  expect((await home.ask.snapshot()).players[0].initials).toBe('B')
})

test('a restore respects the limit on players', async () => {
  const home = openHome()
  const crowd = (size) =>
    edited(({ tables: { players } }) => {
      while (players.length < size)
        players.push({ ...players[1], id: `p${players.length}`, name: `P${players.length}` })
    })
  expect((await home.ask.previewBackup(crowd(201))).problem).toContain('200 players')
  expect((await home.refused.restoreBackup(crowd(201))).code).toBe('too-many-players')
  expect((await home.ask.snapshot()).players).toHaveLength(1)
  await home.ask.restoreBackup(crowd(200))
  expect((await home.ask.snapshot()).players).toHaveLength(200)
})

test('merging in any order, and twice, gives the same result', async () => {
  const origin = await openUpgraded()
  const [{ id: listId }] = await origin.ask.wordLists()
  const STEPS = {
    win: (home, n) => home.win(BABY, { misses: n }),
    word: (home, n) => home.win({ mode: 'hangman', list: listId }, { misses: n }),
    daily: async (home, n) => {
      await home.pass(86_400_000)
      await home.win({ mode: 'guess-number', daily: true }, { misses: n })
    },
    rename: (home, n) => rename(home, `Ada ${n}`),
    options: (home, n) => home.ask.changeSettings({ strict: n > 1, volume: n / 10 }),
    list: (home, n) =>
      home.ask.saveWordList({
        id: listId,
        name: `List ${n}`,
        language: 'en',
        words: wordsOf(['owl', 'hen jay', 'emu'][n]),
      }),
    wait: (home, n) => home.pass(n * 1000),
  }
  const history = fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(2)), {
    maxLength: 6,
  })
  const order = fc.shuffledSubarray([0, 1, 2, 0, 1, 2], { minLength: 6 })
  const property = fc.asyncProperty(
    fc.tuple(history, history, history),
    order,
    async (histories, shuffled) => {
      const backups = []
      for (const steps of histories) {
        const home = openHome({ copyOf: origin.folder })
        for (const [step, n] of steps) await STEPS[step](home, n)
        await home.quit()
        backups.push(backupOf(home))
      }
      const results = []
      for (const sequence of [[0, 1, 2], shuffled]) {
        const home = openHome()
        for (const at of sequence) await home.ask.restoreBackup(backups[at])
        results.push([facts(home), await home.ask.statistics('first')])
      }
      expect(results[1]).toEqual(results[0])
    },
  )
  await fc.assert(property, { seed: 2, numRuns: 15 })
})

test('a packed backup is read', async () => {
  const [home, bytes] = [openHome(), backupOf(openSample())]
  expect(await home.ask.previewBackup(gzipSync(bytes))).toEqual(await home.ask.previewBackup(bytes))
})

test('a bad row is counted and left out, and an unknown mode travels on', async () => {
  const home = openHome()
  const stranger = { id: 'a', mode: 'mastermind' }
  const backup = edited(({ tables }) => tables.scores.push({ id: 'b' }, null, stranger))
  expect((await home.ask.restoreBackup(backup)).unreadable).toBe(2)
  expect(addedBy(await home.ask.restoreBackup(backup))).toBe(0)
  expect(JSON.parse(backupOf(home).toString()).tables.scores).toContainEqual(stranger)
})

test.each([
  ['an empty file', Buffer.alloc(0), 'not-a-backup'],
  ['half a backup', sample.subarray(0, sample.length / 2), 'not-a-backup'],
  ['other JSON', Buffer.from('{"tables":{}}'), 'not-a-backup'],
  ['a newer backup', edited((backup) => (backup.version = 99)), 'newer-backup'],
])('%s is refused and changes nothing', async (_, bytes, code) => {
  const home = openHome()
  expect((await home.refused.restoreBackup(bytes)).code).toBe(code)
  await home.quit()
  expect(home.files()).toEqual({})
})

test('a backup is refused while it would lack a file that cannot be read', async () => {
  const home = await openUpgraded()
  fs.writeFileSync(copiesOf(home, 'scores')[0], '{"version":99}')
  home.launch()
  expect(writeArchive(home.world.profile, home.now).error.code).toBe('incomplete')
})

test.each([1, 2])(
  'unknown tables of a version-%i backup reach the next backup',
  async (version) => {
    const source = version === 1 ? sample : backupOf(await openUpgraded())
    const [badge, theme] = [
      { id: 'first/gold', playerId: 'first' },
      { id: 'sea', dark: true },
    ]
    const bytes = edited(
      ({ tables }) => Object.assign(tables, { badges: [badge], themes: [theme] }),
      source,
    )
    const home = openHome({ seed: 2 })
    await rename(home, 'Bo')
    await home.ask.restoreBackup(bytes)
    expect(addedBy(await home.ask.restoreBackup(bytes))).toBe(0)
    await home.restart()

    const tables = () => JSON.parse(backupOf(home).toString()).tables
    const { id } = (await home.ask.snapshot()).players.find(({ name }) => name === 'Ada')
    expect([tables().badges, tables().themes]).toEqual([
      [{ id: `${id}/gold`, playerId: id }],
      [theme],
    ])
    await home.ask.deletePlayer(id)
    expect([tables().badges, tables().themes]).toEqual([undefined, [theme]])
  },
)
