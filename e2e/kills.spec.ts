import { expect, test } from './support/fixture'
import { runKills } from './support/kills'

test('kills during saves lose no confirmed score', async ({ folder }) => {
  const { confirmed } = await runKills(folder, { kills: 5, seed: 1 })
  expect(confirmed).toBeGreaterThanOrEqual(5)
})
