import fs from 'node:fs'
import path from 'node:path'
import { expect, test, vi } from 'vitest'
import { fillDiskAfter } from '../testing/disk'
import { BABY } from '../testing/family'
import { openHome } from '../testing/home'
import { backupOf, copiesOf, openUpgraded, rowsOf } from '../testing/saved'

const LIST = { name: 'Week 3', language: 'en', words: [{ word: 'owl' }] }

const initialsOn = async (home) =>
  (await home.ask.leaderboard(BABY)).entries.map(({ initials }) => initials)

test('on a full disk play goes on, old data stays whole, and saving is tried again', async () => {
  const home = await openUpgraded()
  const before = home.files()
  const disk = fillDiskAfter(0)
  await home.win(BABY)
  expect((await home.refused.signScore('NEW')).code).toBe('not-saved')
  await home.pass(12_000)
  expect(home.world.profile.notices()).toMatchObject([{ kind: 'unsaved' }])
  expect(home.files()).toEqual(before)
  expect(home.world.profile.unsavedWork()).not.toEqual([])
  expect(backupOf(home).toString()).toContain('NEW')

  disk.free()
  await home.pass(5000)
  expect([home.world.profile.notices(), home.world.profile.unsavedWork()]).toEqual([[], []])
  home.launch()
  expect(await initialsOn(home)).toEqual(['NEW', 'ADA'])
})

async function strangersBackup() {
  const home = openHome()
  await home.ask.savePlayer({ id: 'first', name: 'Zoë', initials: '', colour: 'gold' })
  await home.win(BABY)
  return backupOf(home)
}

const PROMISES = {
  saveWordList: () => [LIST],
  deleteWordList: (home) => [rowsOf(home).lists[0].id],
  savePlayer: () => [{ name: 'Ben', initials: '', colour: 'gold' }],
  deletePlayer: () => ['first'],
  clearBoard: () => [BABY],
  restoreBackup: async () => [await strangersBackup()],
}

test.each(Object.keys(PROMISES))(
  'wherever %s is cut short, it is refused and changes nothing, or is on disk in full',
  async (call) => {
    for (let writes = 0, isFull = true; isFull; writes++) {
      const home = await openUpgraded()
      const args = await PROMISES[call](home)
      const [before, files] = [rowsOf(home), home.files()]
      const disk = fillDiskAfter(writes)
      const result = await home.send(call, args)
      disk.free()
      isFull = disk.isFull
      const after = rowsOf(home)
      // Only a restore writes anything before the journal.
      if (call !== 'restoreBackup' || writes === 0 || !isFull) expect(result.ok).toBe(writes > 0)
      if (result.ok) expect(after).not.toEqual(before)
      else expect([result.error.code, after, home.files()]).toEqual(['not-saved', before, files])
      home.launch()
      expect([rowsOf(home), home.world.profile.notices()]).toEqual([after, []])
    }
  },
)

test('wherever the end of a match turn is cut short, the files agree', async () => {
  for (let writes = 0, isFull = true; isFull; writes++) {
    const home = await openUpgraded()
    const { playerId } = await home.ask.playTurn()
    await home.quit()
    const disk = fillDiskAfter(writes)
    await home.finish()
    await home.quit()
    disk.free()
    isFull = disk.isFull
    home.launch()
    const signs = [
      (await home.ask.currentRound()).status === 'won',
      rowsOf(home).match[0].points.length === 2,
      (await home.ask.statistics(playerId)).games[0].played === 1,
    ]
    expect(signs).toEqual(Array(3).fill(writes > 0))
  }
})

test('an action that throws leaves no trace', async () => {
  const home = await openUpgraded()
  const before = rowsOf(home)
  const action = home.world.inTurn(async () => {
    home.world.profile.players.delete('first')
    await home.pass(1000)
    throw new Error('halfway')
  })
  await expect(action).rejects.toThrow('halfway')
  expect(rowsOf(home)).toEqual(before)
  home.launch()
  expect(rowsOf(home)).toEqual(before)
})

test.each([0, 1])('a confirmed score survives a kill and the loss of copy %d', async (copy) => {
  const home = await openUpgraded()
  await home.win(BABY)
  await home.ask.signScore('NEW')
  fs.writeFileSync(copiesOf(home, 'scores')[copy], '')
  home.launch()
  expect(await initialsOn(home)).toEqual(['NEW', 'ADA'])
})

test('drafts that a kill left behind are swept up', async () => {
  const home = await openUpgraded()
  const before = home.files()
  for (const name of ['draft.json', 'draft.json.tmp-12ab', 'journal.json.tmp-34cd']) {
    fs.writeFileSync(path.join(home.folder, name), '{"version":1,"ro')
  }
  home.launch()
  expect(home.files()).toEqual(before)
})

function watchFiles(home) {
  const before = home.files()
  return () =>
    Object.entries(home.files()).flatMap(([name, text]) => (text === before[name] ? [] : name))
}

test('a move reads no file, and writes only the round’s, after it has been answered', async () => {
  const home = await openUpgraded()
  await home.ask.snapshot()
  const changed = watchFiles(home)
  const reads = vi.spyOn(fs, 'readFileSync')
  await home.play(25)
  expect(reads).not.toHaveBeenCalled()
  expect(changed()).toEqual([])
  await home.pass(1000)
  expect(changed().map(path.dirname)).toEqual(['round', 'round'])
})

test('listing and saving word lists neither reads nor writes another list’s words', async () => {
  const home = await openUpgraded()
  const changed = watchFiles(home)
  const reads = vi.spyOn(fs, 'readFileSync')
  await home.ask.wordLists()
  await home.ask.saveWordList(LIST)
  expect(reads.mock.results.filter(({ value }) => String(value).includes('buenos'))).toEqual([])
  // The list, the index and the manifest, in two copies each.
  expect(changed()).toHaveLength(6)
})

test('a notice can be dismissed', async () => {
  const home = await openUpgraded()
  fs.writeFileSync(copiesOf(home, 'scores')[0], '')
  home.launch()
  const [notice] = (await home.ask.snapshot()).notices
  expect(notice.message).toMatch(/High scores: a file was damaged/)
  await home.ask.dismissNotice(notice.id)
  expect((await home.ask.snapshot()).notices).toEqual([])
})
