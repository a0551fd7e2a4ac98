import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { BABY } from '../testing/family'
import { openHome } from '../testing/home'
import { openSample, rowsOf, SAMPLE_BACKUP } from '../testing/saved'
import { checkBackupIsWhole, makeBackup } from './backup'

const sample = fs.readFileSync(SAMPLE_BACKUP)
const backupOf = (home) => Buffer.from(makeBackup(home.game.profile, home.now))
const addedBy = ({ parts }) => parts.reduce((sum, { added }) => sum + added, 0)

function edited(change) {
  const backup = JSON.parse(sample.toString())
  change(backup)
  return Buffer.from(JSON.stringify(backup))
}

test('a preview changes nothing, a restore merges, and a second one adds nothing', async () => {
  const home = openHome()
  await home.win(BABY)
  await home.ask.signScore('ME')
  await home.quit()
  const before = rowsOf(home)
  const preview = await home.ask.previewBackup(sample)
  expect(rowsOf(home)).toEqual(before)

  expect(await home.ask.restoreBackup(sample)).toEqual(preview)
  home.launch()
  expect((await home.ask.leaderboard(BABY)).entries).toMatchObject([
    { initials: 'ME' },
    { initials: 'ADA' },
  ])
  expect((await home.ask.leaderboard(BABY)).best.guesses).toBe(1)
  expect((await home.ask.statistics('first')).games[0].played).toBe(4)

  const merged = home.files()
  expect(addedBy(await home.ask.restoreBackup(sample))).toBe(0)
  expect(home.files()).toEqual(merged)
})

test('an old backup of the same computer undoes nothing and counts nothing twice', async () => {
  const home = openSample()
  await home.win(BABY)
  await home.ask.savePlayer({ id: 'first', name: 'Adaline', initials: '', colour: 'blue' })
  await home.quit()
  const before = rowsOf(home)
  await home.ask.restoreBackup(sample)
  expect(rowsOf(home)).toEqual(before)
})

test('an unnamed first player who has played is not displaced by a backup’s players', async () => {
  const home = openHome()
  await home.win(BABY)
  await home.ask.restoreBackup(edited(({ tables }) => tables.players.shift()))
  expect((await home.ask.snapshot()).players.map(({ name }) => name)).toEqual(['Player 1', '李'])
})

test('a bad row is counted and left out, and an unknown mode travels on', async () => {
  const home = openHome()
  const stranger = { id: 'a', mode: 'mastermind' }
  const backup = edited(({ tables }) => tables.scores.push({ id: 'b' }, stranger))
  expect((await home.ask.restoreBackup(backup)).unreadable).toBe(1)
  expect(addedBy(await home.ask.restoreBackup(backup))).toBe(0)
  expect(JSON.parse(backupOf(home).toString()).tables.scores).toContainEqual(stranger)
})

test.each([
  ['an empty file', Buffer.alloc(0), 'not-a-backup'],
  ['half a backup', sample.subarray(0, sample.length / 2), 'not-a-backup'],
  ['other JSON', Buffer.from('{"tables":{}}'), 'not-a-backup'],
  ['a newer backup', edited((backup) => (backup.version = 2)), 'newer-backup'],
])('%s is refused and changes nothing', async (_, bytes, code) => {
  const home = openHome()
  expect((await home.refused.restoreBackup(bytes)).code).toBe(code)
  await home.quit()
  expect(home.files()).toEqual({})
})

test('a backup is refused while it would lack a file that cannot be read', async () => {
  const home = openHome()
  await home.win(BABY)
  await home.quit()
  home.launch()
  expect(checkBackupIsWhole(home.game.profile).ok).toBe(true)

  await home.quit()
  fs.writeFileSync(path.join(home.folder, 'scores.json'), '{"version":99}')
  home.launch()
  expect(checkBackupIsWhole(home.game.profile).error.message).toContain('high scores')
})
