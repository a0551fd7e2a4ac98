// Prints how often simulated players lose at each level of hangman, with no clue and no category,
// and how newcomers fare on Rising.
import { lexiconFromDisk } from '../scripts/dictionaries/from-disk'
import { RECIPE_LANGUAGES } from '../scripts/dictionaries/recipe'
import { packFromDisk } from '../scripts/packs'
import { lossesByLevel, meanByLevel } from '../scripts/ratings/levels'
import { ABILITIES, meanOver, NEVER_LOOKS, playRising } from '../scripts/ratings/rising'
import { ADULT, CHILD } from '../scripts/ratings/trials'
import { printTable } from './support/figures'

const PEOPLE = 5
const NEWCOMERS = 40
/** Took no part in rating the words. */
const DICTIONARY_READER = { commonest: 38_000, byRarity: [] }

const percentages = (shares: number[]): string =>
  shares.map((share) => Math.round(100 * share)).join(' / ')

const rows = [
  [
    'Easy / Medium / Hard',
    'Child loses %',
    'Adult loses %',
    '38,000 words loses %',
    'Rarity',
    '8+ letters %',
  ],
]
const rising = [
  [
    'Rising: wins % in rounds 9 to 28; rating after 8 and 28',
    ...Object.keys(ABILITIES),
    'never looks',
  ],
]
for (const language of RECIPE_LANGUAGES) {
  const pack = await packFromDisk(language)
  const lexicon = await lexiconFromDisk(language)
  rows.push([
    `${language}, ${pack.words.length} words`,
    ...[CHILD, ADULT, DICTIONARY_READER].map((vocabulary) =>
      percentages(lossesByLevel(pack, lexicon, vocabulary, PEOPLE)),
    ),
    meanByLevel(pack, ({ rarity }) => rarity)
      .map((rarity) => rarity.toFixed(1))
      .join(' / '),
    percentages(meanByLevel(pack, ({ word }) => Number(word.length >= 8))),
  ])
  rising.push([
    language,
    ...[...Object.values(ABILITIES), NEVER_LOOKS].map((ability) => {
      const played = playRising(pack, lexicon, ability, { people: NEWCOMERS, rounds: 28 })
      const ratings = [8, 28].map((round) => Math.round(meanOver(played, 'rating', round, round)))
      return `${percentages([meanOver(played, 'won', 9, 28)])}; ${ratings.join(', ')}`
    }),
  ])
}
printTable(rows)
printTable(rising)
