import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { fillDiskAfter } from '../../testing/disk'
import { BABY, playEverything } from '../../testing/family'
import { openHome } from '../../testing/home'
import { copiesOf, editJson, openSample, rowsOf, SAMPLE_BACKUP, seal } from '../../testing/saved'
import { TABLE_NAMES } from '../tables'
import { chartId, withIds } from './captions'

// The sample stands for the profiles in people's homes. A later format adds a sample of its own.
test('a version-1 profile opens whole and with no notice, and its files are kept', async () => {
  const home = openSample()
  const old = home.files()
  const rows = rowsOf(home)
  await home.restart()
  expect(rowsOf(home)).toEqual(rows)
  const files = TABLE_NAMES.flatMap((name) => home.world.profile[name].files())
  expect(files.flatMap((file) => file.rows.foreign)).toEqual([])
  for (const [name, text] of Object.entries(old)) {
    expect(home.files()[path.join('version-1', name)]).toBe(text)
  }
  expect(await home.ask.snapshot()).toMatchObject({
    notices: [],
    players: [{ id: 'first', name: 'Ada' }, { name: '李' }],
    round: { guesses: 1, hint: 'lower' },
  })
  const { games, recent } = await home.ask.statistics('first')
  const played = games.filter(({ played }) => played > 0).map(({ mode, played }) => [mode, played])
  expect(Object.fromEntries(played)).toEqual({
    'guess-number': 3,
    hangman: 4,
    'think-number': 1,
    'think-word': 1,
  })
  expect(recent).toHaveLength(9)
  expect((await home.ask.currentMatch()).turn).toMatchObject({
    guesser: { name: '李' },
    begun: true,
  })
  for (const { id } of rows.players) {
    expect((await home.ask.changeSettings({ playerId: id })).picture).toBe('balloons')
  }
})

test('an upgrade that is cut short at any write loses nothing', async () => {
  const rows = rowsOf(openSample())
  for (let writes = 0, isFull = true; isFull; writes++) {
    const home = openSample()
    const disk = fillDiskAfter(writes)
    await home.world.profile.save()
    disk.free()
    isFull = disk.isFull
    for (const launch of ['with the journal', 'after it']) {
      home.launch()
      expect([rowsOf(home), home.world.profile.notices()], `${writes} ${launch}`).toEqual([
        rows,
        [],
      ])
      await home.world.profile.save()
    }
  }
})

test('a damaged version-1 file is taken from its copy', async () => {
  const home = openSample()
  fs.writeFileSync(copiesOf(home, 'scores')[0], '')
  home.launch()
  expect((await home.ask.snapshot()).notices).toMatchObject([{ kind: 'repaired' }])
  expect((await home.ask.leaderboard(BABY)).entries).toHaveLength(1)
})

test('a version-1 backup gives a new profile the statistics of the one it came from', async () => {
  const expected = await openSample().ask.statistics('first')
  const home = openHome()
  const { parts, unreadable } = await home.ask.restoreBackup(fs.readFileSync(SAMPLE_BACKUP))
  expect([parts.length, unreadable]).toEqual([10, 0])
  expect(parts.map(({ added }) => added)).toEqual(parts.map(({ inBackup }) => inBackup))
  expect(await home.ask.statistics('first')).toEqual(expected)
})

test.each([
  [{}, 'Bugs and minibeasts', { source: 'category/bugs' }],
  [{}, 'Sea life', { source: 'category/sea-life' }],
  [{ list: 'x' }, 'Animals', { source: 'list/x', caption: 'Animals' }],
  [{ word: 'owl' }, 'A friend’s word', { source: 'friend' }],
  [{ word: 'owl', category: 'Challenge' }, 'Challenge', { source: 'challenge' }],
  [{ word: 'owl', category: 'Gran’s' }, 'Gran’s', { source: 'friend', caption: 'Gran’s' }],
])('a word of %j from "%s" gets an id', (setup, source, puzzle) => {
  expect(withIds({ setup: { mode: 'hangman', ...setup }, puzzle: { source } }).puzzle).toEqual(
    puzzle,
  )
})

test('charts get ids', () => {
  const names = ['Custom', 'Classic, one lie allowed', 'Evil hangman']
  expect(names.map(chartId)).toEqual(['custom', 'classic/lie', 'evil'])
})

test('whatever play writes is read back the same, and statistics can be worked out again', async () => {
  const home = openHome()
  await playEverything(home)
  const rows = rowsOf(home)
  const statistics = await home.ask.statistics('first')
  home.launch()
  expect([rowsOf(home), home.world.profile.notices()]).toEqual([rows, []])
  home.world.profile.statistics.clear()
  expect(await home.ask.statistics('first')).toEqual(statistics)
})

test('unknown modes and fields of a version-1 profile outlive the upgrade and later saves', async () => {
  const home = openSample()
  const edit = (name, change, fields = {}) => {
    for (const copy of copiesOf(home, name)) {
      editJson(copy, (file) => ({
        ...seal({ ...file, rows: file.rows.map(change) }),
        version: 1,
        ...fields,
      }))
    }
  }
  edit('match', (row) => ({ ...row, game: { mode: 'mastermind' } }))
  edit('lists', (row) => ({ ...row, mood: 'proud' }))
  edit('scores', (row) => row, { season: 3 })
  home.launch()
  await home.restart()
  const [{ id }] = await home.ask.wordLists()
  await home.ask.saveWordList({ ...(await home.ask.wordList(id)), name: 'Renamed' })
  await home.win(BABY)
  await home.restart()
  expect((await home.ask.snapshot()).notices).toEqual([])
  expect(rowsOf(home).lists).toMatchObject([{ name: 'Renamed', mood: 'proud' }])
  expect(home.files()['match.json']).toContain('mastermind')
  expect(JSON.parse(home.files()['scores.json'])).toMatchObject({
    version: 3,
    revision: 2,
    season: 3,
  })
})
