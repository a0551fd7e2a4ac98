import { expect, test } from 'vitest'
import { lexiconFromDisk } from '../dictionaries/from-disk'
import { packFromDisk } from '../packs'
import { risingWinRate } from './levels'
import { ADULT, CHILD } from './trials'

test.each([
  ['en', 'child', CHILD],
  ['en', 'adult', ADULT],
  ['pl', 'child', CHILD],
  ['pl', 'adult', ADULT],
])(
  'Rising in %s deals a %s words that they win about three times in four',
  async (code, _, who) => {
    const rate = risingWinRate(await packFromDisk(code), await lexiconFromDisk(code), who, 2)
    expect(Math.abs(rate - 0.75)).toBeLessThan(0.06)
  },
)
