// Rates the built-in words of the named languages, or of all, and writes each pack's ratings.tsv.
import { writeFileSync } from 'node:fs'
import { seededRandom } from '../../src/main/engine/core/random'
import { leadFor } from '../../src/main/engine/core/rating'
import { lexiconFromDisk } from '../dictionaries/from-disk'
import { languageFile, RECIPE_LANGUAGES } from '../dictionaries/recipe'
import { packFromDisk } from '../packs'
import { ADULT, CHILD, trial } from './trials'

const SEED = 1
const PEOPLE = 20
/** A word that the simulated players lose half the time gets their own rating. */
const THEIR_RATING = 1400
/** A word that was never lost in a few dozen rounds is not infinitely easy. */
const MARGIN = 0.03
/** Simulated players read and spell without effort, so length is charged for separately. */
const PER_LETTER = 20
const USUAL_LENGTH = 7

const asked = process.argv.slice(2)
if (asked.some((language) => !RECIPE_LANGUAGES.includes(language))) {
  throw new Error(`The languages are ${RECIPE_LANGUAGES.join(', ')}.`)
}

for (const language of asked.length > 0 ? asked : RECIPE_LANGUAGES) {
  const pack = await packFromDisk(language)
  const lexicon = await lexiconFromDisk(language)
  const random = seededRandom(SEED)
  const child = trial(pack, lexicon, CHILD, PEOPLE, random)
  const adult = trial(pack, lexicon, ADULT, PEOPLE, random)
  // Adults lose seldom, so their blind rounds count most, or the children's would drown them out.
  const trials = [
    { losses: adult.blind, weight: 0.4 },
    { losses: child.blind, weight: 0.3 },
    { losses: adult.byCategory, weight: 0.15 },
    { losses: child.byCategory, weight: 0.15 },
  ]
  const lines = pack.words.map(({ word }, at) => {
    const lead = trials.reduce(
      (sum, { losses, weight }) =>
        sum + weight * leadFor(((losses[at] ?? 0) + MARGIN) / (1 + 2 * MARGIN)),
      0,
    )
    return `${word}\t${Math.round(THEIR_RATING + lead + PER_LETTER * (word.length - USUAL_LENGTH))}\n`
  })
  writeFileSync(languageFile(language, 'ratings.tsv'), lines.toSorted().join(''))
  console.log(`${language}: ${lines.length} words rated`)
}
