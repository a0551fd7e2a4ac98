import { expect, test } from 'vitest'
import { lexiconFromDisk } from '../dictionaries/from-disk'
import { RECIPE_LANGUAGES } from '../dictionaries/recipe'
import { packFromDisk } from '../packs'
import { lossesByLevel, meanByLevel } from './levels'
import { ADULT, CHILD } from './trials'

function expectRise([easy, medium, hard], overall) {
  expect(easy).toBeLessThan(medium)
  expect(medium).toBeLessThan(hard)
  expect(hard - easy).toBeGreaterThanOrEqual(overall)
}

// One person of each kind plays every word three times, which is over 750 rounds at each level.
test.each(RECIPE_LANGUAGES)('in %s, losses and rarity rise with the level', async (language) => {
  const pack = await packFromDisk(language)
  const lexicon = await lexiconFromDisk(language)
  expectRise(lossesByLevel(pack, lexicon, CHILD, 1), 0.2)
  expectRise(lossesByLevel(pack, lexicon, ADULT, 1), 0.2)
  expectRise(
    meanByLevel(pack, ({ rarity }) => rarity),
    0.5,
  )
  const [, , longInHard] = meanByLevel(pack, ({ word }) => Number(word.length >= 8))
  expect(longInHard).toBeGreaterThan(0.1)
})
