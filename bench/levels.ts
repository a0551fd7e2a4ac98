// Prints how often simulated players lose at each level of hangman, with no clue and no category.
import { lexiconFromDisk } from '../scripts/dictionaries/from-disk'
import { PACK_LANGUAGES, packFromDisk } from '../scripts/packs'
import { lossesByLevel, meanByLevel, risingWinRate } from '../scripts/ratings/levels'
import { ADULT, CHILD } from '../scripts/ratings/trials'
import { printTable } from './support/figures'

const PEOPLE = 5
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
    'Rising: child / adult wins %',
  ],
]
for (const language of PACK_LANGUAGES) {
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
    percentages([CHILD, ADULT].map((who) => risingWinRate(pack, lexicon, who, PEOPLE))),
  ])
}
printTable(rows)
