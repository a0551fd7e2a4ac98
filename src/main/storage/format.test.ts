import fs from 'node:fs'
import { expect, test } from 'vitest'
import { BABY, playEverything } from '../testing/family'
import { openHome } from '../testing/home'
import { copiesOf, openSample, rowsOf, SAMPLE_BACKUP } from '../testing/saved'
import { TABLE_NAMES } from './tables'

// The sample stands for the profiles in people's homes. A later format adds a sample of its own.
test('a profile of format version 1 opens whole, and opening changes nothing', async () => {
  const home = openSample()
  const before = home.files()
  for (const [name, rows] of Object.entries(rowsOf(home))) {
    expect(rows, name).not.toEqual([])
    expect(rows, name).toEqual(JSON.parse(fs.readFileSync(copiesOf(home, name)[0], 'utf8')).rows)
  }
  expect(await home.ask.snapshot()).toMatchObject({
    notices: [],
    players: [{ name: 'Ada' }, { name: '李' }],
    settings: { picture: 'balloons' },
    round: { guesses: 1, hint: 'lower' },
  })
  expect((await home.ask.leaderboard(BABY)).entries).toMatchObject([
    { initials: 'ADA', guesses: 3, timeMs: 8000 },
  ])
  expect((await home.ask.statistics('first')).games.map(({ played }) => played)).toEqual([
    3, 4, 1, 1,
  ])
  expect((await home.ask.currentMatch()).turn).toMatchObject({
    guesser: { name: '李' },
    begun: true,
  })
  await home.quit()
  expect(home.files()).toEqual(before)
})

test('a backup of format version 1 restores whole', async () => {
  const { parts, unreadable } = await openHome().ask.restoreBackup(fs.readFileSync(SAMPLE_BACKUP))
  expect([parts.length, unreadable]).toEqual([10, 0])
  expect(parts.map(({ added }) => added)).toEqual(parts.map(({ inBackup }) => inBackup))
})

test('whatever play writes is read back the same, from two versioned copies', async () => {
  const home = openHome()
  await playEverything(home)
  const rows = rowsOf(home)
  home.launch()
  expect([rowsOf(home), home.game.profile.notices()]).toEqual([rows, []])
  const versions = Object.values(home.files()).map((text) => JSON.parse(text).version)
  expect(versions).toEqual(Array(2 * TABLE_NAMES.length).fill(1))
})
