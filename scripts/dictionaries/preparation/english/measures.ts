import { readFileSync } from 'node:fs'
import { packageFile } from '../../recipe'
import { countUses } from '../frequencies'
import { KNOWN_AT_EIGHT, KNOWN_AT_SIX, LEARNT_BY_ELEVEN, LONGEST_LABELLED } from './familiar-words'
import { stemsOf } from './inflection'
import { tierOf, type Tiers } from './scowl'
import { readConcreteness, readExampleWords } from './wordnet'

/** Among the 51 million words of the subtitles, fewer uses than this are mostly chance. */
const FEW_SPOKEN = 5

/** What can be measured of any word that bears on whether it is an everyday one. */
export function readMeasures(tiers: Tiers, spokenFile: string): (word: string) => number[] {
  const stems = (word: string): string[] => stemsOf(tiers, word)
  const entries: { word: string; count: number }[] = JSON.parse(
    readFileSync(packageFile(spokenFile), 'utf8'),
  )
  const spoken = countUses(
    entries.map(({ word, count }) => [word.toLowerCase(), count]),
    stems,
  )
  const inExamples = countUses(
    readExampleWords().map((word) => [word, 1]),
    stems,
  )
  const concreteness = readConcreteness()
  const isIn = (labelled: Set<string>, word: string): boolean =>
    [word, ...stems(word)].some((form) => labelled.has(form))
  return (word) => [
    Math.log1p((spoken.get(word) ?? 0) / FEW_SPOKEN),
    Math.log1p(inExamples.get(word) ?? 0),
    Math.log(tierOf(tiers, word)),
    Math.log(word.length),
    concreteness(word),
    Number(isIn(KNOWN_AT_SIX, word)),
    Number(isIn(KNOWN_AT_SIX, word) || isIn(LEARNT_BY_ELEVEN, word)),
    Number(isIn(KNOWN_AT_EIGHT, word)),
    // Longer words have no labels, which must not count against them.
    Number(word.length > LONGEST_LABELLED),
  ]
}
