import { expect, test } from 'vitest'
import { lexiconFromDisk } from '../dictionaries/from-disk'
import { packFromDisk } from '../packs'
import { ABILITIES, meanOver, NEVER_LOOKS, playRising } from './rising'

async function play(code, ability) {
  const [pack, lexicon] = [await packFromDisk(code), await lexiconFromDisk(code)]
  return playRising(pack, lexicon, ability, { people: 40, rounds: 28 })
}

test.each([
  ['en', 'weak'],
  ['en', 'strong'],
  ['pl', 'weak'],
  ['pl', 'strong'],
])(
  'in %s, %s players find their level in eight rounds and then win 70 to 80 in 100',
  async (code, who) => {
    const played = await play(code, ABILITIES[who])
    const [early, late] = [8, 28].map((round) => meanOver(played, 'rating', round, round))
    expect(Math.abs(late - early)).toBeLessThan(100)
    expect(meanOver(played, 'won', 9, 28)).toBeGreaterThanOrEqual(0.7)
    expect(meanOver(played, 'won', 9, 28)).toBeLessThanOrEqual(0.8)
    expect(meanOver(played, 'categoryKept', 9, 28) > 0.1).toBe(who === 'strong')
  },
)

test('a player who never looks at the board does not climb', async () => {
  expect(meanOver(await play('en', NEVER_LOOKS), 'rating', 28, 28)).toBeLessThan(800)
})
