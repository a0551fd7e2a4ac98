import type { Prepared } from '../../../../src/main/languages/dictionary/prepared'
import type { Recipe } from '../../recipe'
import { countUses, familiarity, INFLECTED_SHARE, readList, wholeWeight } from '../frequencies'
import { isFamilySafe } from './family-safe'
import { favourOf } from './favourites'
import { isInflected, stemsOf } from './inflection'
import { readTiers, type Tier } from './scowl'

/** SCOWL's tiers say how widely a word is known, which its frequency in films alone does not. */
const TIER_ODDS: Record<Tier, number> = {
  10: 1,
  20: 1 / 2,
  35: 1 / 4,
  40: 1 / 8,
  50: 1 / 16,
  55: 1 / 16,
  60: 1 / 32,
}

export function prepareEnglish({ frequencies }: Recipe): Prepared {
  const tiers = readTiers()
  const words = [...tiers.keys()]
  const spoken = frequencies.flatMap(readList)
  // A word that mostly has a capital, such as Mike or Rob, owes much of its count to a name.
  const capitalised = spoken.map((word) => (tiers.has(word) ? '' : word.toLowerCase()))
  const uses = countUses([spoken, capitalised], (word) => stemsOf(tiers, word))
  const weightOf = (word: string): number =>
    familiarity(uses.get(word), TIER_ODDS[tiers.get(word) ?? 60] * favourOf(word)) *
    (isInflected(tiers, word) ? INFLECTED_SHARE : 1)
  return {
    words: words.join(' '),
    weights: words.map(weightOf).map(wholeWeight),
    read: words.filter((word) => isFamilySafe(tiers, word)).join(' '),
    // The evil keeper's pool is frozen: a released code must still give the same round.
    builtIn: '',
  }
}
