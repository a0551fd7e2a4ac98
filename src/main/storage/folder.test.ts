// What other programs, computers and releases do to the folder.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { fillDiskAfter } from '../testing/disk'
import { BABY } from '../testing/family'
import { openHome } from '../testing/home'
import {
  backupOf,
  copiesOf,
  editJson,
  filesOf,
  openSample,
  openUpgraded,
  rowsOf,
  seal,
} from '../testing/saved'
import { findLostFiles } from './opening'
import { openProfile } from './profile'
import { commit } from './writer/commit'

const noticesOf = async (home) => (await home.ask.snapshot()).notices.map(({ message }) => message)
const list = (name) => ({ id: name, name, language: 'en', words: [{ word: 'owl' }] })
const rename = (home, name) =>
  home.ask.savePlayer({ id: 'first', name, initials: '', colour: 'teal' })

/** Leaves an action in the journal after so many writes, and gives the journal's bytes. */
async function cutShort(home, writes, act) {
  const disk = fillDiskAfter(writes)
  await act()
  disk.free()
  return fs.readFileSync(copiesOf(home, 'journal')[0])
}

test.each([
  ['changed', (home) => rename(home, 'Old'), (home) => rename(home, 'New')],
  [
    'removed',
    (home) => home.ask.saveWordList(list('Owls')),
    async (home) => (await home.ask.deleteWordList('Owls'), home.ask.emptyBin()),
  ],
])('an old journal does not bring back what was %s since', async (_, first, second) => {
  const home = await openUpgraded()
  const journal = await cutShort(home, 1, () => first(home))
  await second(home)
  const rows = rowsOf(home)
  fs.writeFileSync(copiesOf(home, 'journal')[0], journal)
  home.launch()
  expect(await noticesOf(home)).toEqual([expect.stringContaining('An old file')])
  await home.restart()
  expect([rowsOf(home), await noticesOf(home)]).toEqual([rows, []])

  // Nor does one that comes back while the app runs.
  fs.writeFileSync(copiesOf(home, 'journal')[0], journal)
  await home.ask.changeSettings({ theme: 'light' })
  await home.restart()
  expect({ ...rowsOf(home), settings: rows.settings }).toEqual(rows)
})

test('an action is completed from the spare journal, and with neither the user is told', async () => {
  const home = await openUpgraded()
  await cutShort(home, 5, () => home.ask.deletePlayer('first'))
  const rows = rowsOf(home)
  const [journal, spare] = copiesOf(home, 'journal')
  fs.truncateSync(journal, 100)
  home.launch()
  expect([rowsOf(home), await noticesOf(home)]).toEqual([rows, []])

  fs.truncateSync(spare, 100)
  home.launch()
  expect(await noticesOf(home)).toContainEqual(expect.stringContaining('not saved whole'))
  await home.quit()
  expect([journal, spare].filter(fs.existsSync)).toEqual([])
})

test.each([
  ['rounds', 'Rounds played'],
  ['scores', 'High scores'],
  ['lists', 'Word lists'],
])('a file of %s that is gone in both copies is told of, once', async (table, label) => {
  const home = await openUpgraded()
  const name = filesOf(home).find((name) => name.split('/')[0] === table)
  for (const file of copiesOf(home, name)) fs.rmSync(file)
  for (const expected of [[expect.stringContaining(`${label}: a file is gone`)], []]) {
    home.launch()
    await findLostFiles(home.world.profile)
    expect(await noticesOf(home)).toEqual(expected)
    await home.quit()
  }
})

test('neither a file that was removed on purpose nor a derived one counts as lost', async () => {
  const home = await openUpgraded()
  await home.ask.deletePlayer(rowsOf(home).players[1].id)
  fs.rmSync(path.join(home.folder, 'statistics'), { recursive: true })
  home.launch()
  await findLostFiles(home.world.profile)
  rowsOf(home)
  expect(await noticesOf(home)).toEqual([])
})

test('the first save in a folder of release 2 makes it a newer one, and notes its files', async () => {
  const home = openSample(2)
  await home.ask.changeSettings({ theme: 'light' })
  await home.quit()
  const versions = ['players', 'device', 'listIndex', 'scores'].map(
    (name) => JSON.parse(home.files()[`${name}.json`]).version,
  )
  expect(versions).toEqual([3, 3, 3, 3])
  fs.rmSync(path.join(home.folder, 'tries'), { recursive: true })
  home.launch()
  rowsOf(home)
  expect(await noticesOf(home)).toEqual([expect.stringContaining('a file is gone')])
})

test('a computer that finds the folder in use shows it, and writes nothing', async () => {
  const home = await openUpgraded()
  fs.writeFileSync(path.join(home.folder, 'players.json.tmp-12ab'), 'being written')
  const before = home.files()
  const second = openProfile(
    home.folder,
    async (changes) => commit(changes),
    () => undefined,
    true,
  )
  expect(second.players.all()).toEqual(rowsOf(home).players)
  second.scores.clear()
  await second.save()
  expect([home.files(), second.obstacle().messageId]).toEqual([before, 'saved.in-use'])
  expect(second.unsavedWork()).toHaveLength(1)
})

test('what another computer has saved meanwhile is never overwritten', async () => {
  const home = await openUpgraded()
  await home.ask.snapshot()
  const other = openProfile(
    home.folder,
    async (changes) => commit(changes),
    () => undefined,
  )
  other.players.put({ ...other.players.get('first'), name: 'Theirs' })
  await other.save()
  const before = home.files()
  const { message } = await home.refused.savePlayer({ name: 'Ours', initials: '', colour: 'gold' })
  expect([message, home.files()]).toEqual([expect.stringContaining('Another computer'), before])
})

test('a later release’s looks and choices are kept through a restore and an edit', async () => {
  const there = await openUpgraded()
  const later = { colour: 'ultraviolet', avatar: 'axolotl', stage: 'teenager' }
  for (const file of copiesOf(there, 'players')) {
    editJson(file, (old) => seal({ ...old, rows: old.rows.map((row) => ({ ...row, ...later })) }))
  }
  const layout = { id: 'first/layout', value: 'dvorak' }
  there.launch()
  const backup = JSON.parse(backupOf(there).toString())
  backup.tables.options = [layout]
  const home = openHome()
  expect((await home.ask.restoreBackup(Buffer.from(JSON.stringify(backup)))).unreadable).toBe(0)

  for (const each of [there, home]) {
    const [ada] = (await each.ask.snapshot()).players
    expect(ada).toEqual({
      id: 'first',
      name: 'Ada',
      initials: 'ADA',
      colour: 'teal',
      stage: 'grown-up',
    })
    expect((await each.ask.statistics('first')).recent).toHaveLength(9)
    await each.ask.savePlayer({ ...ada, name: 'Adaline', avatar: null })
    expect(rowsOf(each).players[0]).toMatchObject({ ...later, name: 'Adaline' })
    await each.ask.savePlayer({ ...ada, colour: 'gold', avatar: 'fox' })
    expect(rowsOf(each).players[0]).toMatchObject({ colour: 'gold', avatar: 'fox' })
  }
  expect((await home.ask.snapshot()).settings.layout).toBe('abc')
  expect(JSON.parse(backupOf(home).toString()).tables.options).toEqual([layout])
})

test.each([
  ['at once', Infinity],
  ['after a commit that was cut short', 1],
])('a deleted player is in no file of the folder, %s', async (_, writes) => {
  const home = openSample()
  const { id } = (await home.ask.snapshot()).players[1]
  await home.ask.savePlayer({ id, name: 'Leaver', initials: '', colour: 'gold' })
  await home.ask.changeSettings({ playerId: id })
  await home.win(BABY)
  await home.quit()
  for (const name of filesOf(home).filter((name) => !name.startsWith('version-1'))) {
    const [file] = copiesOf(home, name)
    fs.truncateSync(file, fs.statSync(file).size - 5)
  }
  home.launch()
  rowsOf(home)
  await home.quit()
  const holding = (text) =>
    Object.entries(home.files()).flatMap(([name, bytes]) => (bytes.includes(text) ? name : []))
  expect(holding(id).map(path.dirname)).toEqual(expect.arrayContaining(['damaged', 'version-1']))

  const disk = fillDiskAfter(writes)
  await home.ask.deletePlayer(id)
  disk.free()
  home.launch()
  await home.quit()
  expect([id, 'Leaver', Buffer.from('李').toString('latin1')].flatMap(holding)).toEqual([])
  expect(holding('"Ada"')).toContain(path.join('version-1', 'players.json'))
})
