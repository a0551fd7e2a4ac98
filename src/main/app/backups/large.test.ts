// What it takes to restore a school's backup: pieces, progress, Cancel and limits.
import fs from 'node:fs'
import { gzipSync } from 'node:zlib'
import Store from 'electron-store'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { readArchive } from '../../storage/backup/archive'
import { parseJson } from '../../storage/saved-file'
import { fillDiskAfter } from '../../testing/disk'
import { BABY } from '../../testing/family'
import { openHome } from '../../testing/home'
import { valueOf } from '../../testing/results'
import { backupOf, copiesOf, filesOf, openUpgraded, rowsOf, sampleFile } from '../../testing/saved'
import { writeBackup } from './restore'

const sample = fs.readFileSync(sampleFile(2, 'backup.json'))
const HEAD = '{"kind":"guesswork-backup","version":3,"madeAt":"2025-01-01T00:00:00.000Z","tables":'
const withRows = (table, row, count) =>
  Buffer.from(`${HEAD}{"${table}":[${Array(count).fill(row).join()}]}}`)

test('a backup that comes in pieces is the same backup, and half of one is refused', async () => {
  const home = openHome()
  const size = sample.length
  const sendHalf = (at) =>
    home.send('sendBackupPiece', [size, at, sample.subarray(at, at ? size : 1000)])
  await sendHalf(0)
  expect((await home.refused.previewBackup({ size })).code).toBe('unreadable')
  await sendHalf(0)
  await home.ask.cancelBackup()
  expect((await sendHalf(1000)).error.code).toBe('cancelled')
  await sendHalf(0)
  await sendHalf(1000)
  expect(await home.ask.previewBackup({ size })).toEqual(await home.ask.previewBackup(sample))
  expect((await home.refused.sendBackupPiece(2 ** 33, 0, sample)).message).toContain('200 MB')
})

test('a restore that is cancelled halfway has shown progress, and leaves no trace', async () => {
  const home = await openUpgraded()
  const before = [home.files(), rowsOf(home)]
  const shares = []
  const { set } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Store.prototype), 'store')
  vi.spyOn(Store.prototype, 'store', 'set').mockImplementation(function (value) {
    set.call(this, value)
    if (shares.push(home.handlers.backupProgress().value) === 24) home.handlers.cancelBackup()
  })
  expect((await home.refused.restoreBackup(sample)).code).toBe('cancelled')
  expect([home.files(), rowsOf(home)]).toEqual(before)
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect(shares.at(-1)).toBeGreaterThan(shares[0])
  expect(await home.ask.backupProgress()).toBeNull()
})

test('a restore whose files were only half moved into place is whole, then and after a restart', async () => {
  const [home, other] = [await openUpgraded(), await openUpgraded()]
  await other.ask.restoreBackup(sample)
  const rename = fs.renameSync
  let moves = 0
  vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const failing = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (!to.includes('staged-') && from.includes('staged-') && ++moves > 5) throw new Error('held')
    rename(from, to)
  })
  await home.ask.restoreBackup(sample)
  expect([moves, rowsOf(home)]).toEqual([6, rowsOf(other)])
  failing.mockRestore()
  home.launch()
  expect(rowsOf(home)).toEqual(rowsOf(other))
  await home.quit()
  expect(filesOf(home)).toEqual(filesOf(other))
})

test('a backup holds what a full disk has refused, and tells of a file that is gone', async () => {
  const home = await openUpgraded()
  for (const file of copiesOf(
    home,
    filesOf(home).find((name) => name.startsWith('dailies')),
  )) {
    fs.rmSync(file)
  }
  home.launch()
  fillDiskAfter(0)
  await home.win(BABY)
  await home.refused.signScore('NEW')
  const written = valueOf(await writeBackup(home.world)).bytes.toString()
  expect(home.world.profile.notices().map(({ id }) => id)).toContain('table.dailies/lost')
  expect([written.includes('"NEW"'), written]).toEqual([true, backupOf(home).toString()])
})

test.each([
  ['a gzip of empty rows', () => gzipSync(withRows('tries', '{}', 2_000_000)), 'too-big'],
  ['too many rows', () => withRows('tries', '0', 5_000_002), 'too-big'],
  ['a row without end', () => withRows('lists', `[${Array(1_000_002).fill(0)}]`, 1), 'too-big'],
  ['rows that are all empty', () => withRows('tries', '{}', 100_000), 'not-a-backup'],
  [
    'rows nested too deeply',
    () => withRows('lists', '['.repeat(40) + ']'.repeat(40), 1),
    'not-a-backup',
  ],
  ['20,000 players', () => withRows('players', '{"id":"a"}', 20_000), 'too-many-players'],
])('%s is refused after a look at few rows or none', async (_, make, code) => {
  const [home, bytes] = [openHome(), make()]
  const parse = vi.spyOn(JSON, 'parse')
  expect((await home.refused.restoreBackup(bytes)).code).toBe(code)
  expect(parse.mock.calls.length).toBeLessThan(1100)
  expect(home.files()).toEqual({})
})

test('a backup reads the same however an editor has saved it', () => {
  const { tables, ...head } = JSON.parse(sample.toString())
  tables.lists[0].name = 'a "quoted" \\ [name], {with} "tables":['
  const expected = valueOf(readArchive(Buffer.from(JSON.stringify({ ...head, tables }))))
  expect(expected.tables.lists.known).toEqual(tables.lists)
  const pretty = JSON.stringify({ tables, ...head }, null, '\t').replaceAll('\n', '\r\n')
  for (const encoding of ['utf8', 'utf16le']) {
    expect(valueOf(readArchive(Buffer.from(`\ufeff${pretty}`, encoding)))).toEqual(expected)
  }
})

test('a backup that one changed byte has made no JSON is refused', () => {
  const { tables, ...head } = JSON.parse(sample.toString())
  const small = Buffer.from(
    JSON.stringify({
      ...head,
      tables: { players: tables.players, dealt: [], scores: tables.scores.slice(0, 2) },
    }),
  )
  const property = fc.property(
    fc.nat(small.length - 1),
    fc.constantFrom(...'"\\,:[]{} 1'),
    (at, sign) => {
      const bytes = Buffer.from(small).fill(sign, at, at + 1)
      fc.pre(parseJson(bytes) === undefined)
      expect(readArchive(bytes).ok).toBe(false)
    },
  )
  fc.assert(property, { seed: 1, numRuns: 2000 })
})
