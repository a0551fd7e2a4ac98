import { expect, test } from './support/fixture'
import { TARGETS } from './support/kill-targets'
import { runKills } from './support/kills'
import { runUpgradeKills } from './support/upgrade-kills'

test('a kill during a save leaves all of an action or none', async ({ folder }) => {
  test.slow()
  const kills = Object.keys(TARGETS).length
  const { cutShort } = await runKills(folder, { kills, seed: 1 })
  // A kill before or after the save proves nothing.
  expect(cutShort).toBeGreaterThan(kills / 3)
})

test('a kill during the upgrade from version 1 loses nothing', async ({ folder }) => {
  expect(await runUpgradeKills(folder, { kills: 2, seed: 1 })).toBeGreaterThan(0)
})
