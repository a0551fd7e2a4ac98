import type { Prepared } from '../../../../src/main/languages/dictionary/prepared'
import { readBarred, type Recipe } from '../../recipe'
import { INFLECTED_SHARE, wholeWeight } from '../frequencies'
import { learnEverydayChance } from './everyday'
import { isFamilySafe } from './family-safe'
import { isInflected } from './inflection'
import { readMeasures } from './measures'
import { readPlainWords } from './plain-words'
import { readTiers } from './scowl'

export async function prepareEnglish({ frequencies: [spoken = ''] }: Recipe): Promise<Prepared> {
  const tiers = readTiers()
  const words = [...tiers.keys()]
  const everydayChance = learnEverydayChance(
    words.filter((word) => !isInflected(tiers, word)),
    readMeasures(tiers, spoken),
    await readPlainWords(tiers),
  )
  const weightOf = (word: string): number =>
    everydayChance(word) * (isInflected(tiers, word) ? INFLECTED_SHARE : 1)
  const barred = readBarred('en')
  const known = words.filter((word) => !barred.has(word))
  return {
    words: known.join(' '),
    weights: known.map(weightOf).map(wholeWeight),
    read: known.filter((word) => isFamilySafe(tiers, word)).join(' '),
    // The evil keeper's pool is frozen: a released code must still give the same round.
    builtIn: '',
  }
}
