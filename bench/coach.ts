// Prints how the coach grades simulated players on the built-in words, and how long a review takes.
// `tsx bench/coach.ts LANGUAGE N` plays only every Nth word of one language.
import { lexiconFromDisk } from '../scripts/dictionaries/from-disk'
import { packFromDisk } from '../scripts/packs'
import { seededRandom } from '../src/main/engine/random'
import { hintLetter, reviewWord, type WordGame } from '../src/main/engine/words/coach/coach'
import {
  byCategory,
  gamesOn,
  inOrder,
  playBy,
  type Player,
} from '../src/main/engine/words/coach/testing/players'
import { playEvil } from '../src/main/engine/words/solver/testing/players'
import { percentile, printTable } from './support/figures'

const [language = 'en', stride = '1'] = process.argv.slice(2)
const EVIL_ROUNDS = 50

const lexicon = await lexiconFromDisk(language)
const games = gamesOn(await packFromDisk(language)).filter((_, at) => at % Number(stride) === 0)
const times: number[] = []

function timedReview(game: WordGame): NonNullable<ReturnType<typeof reviewWord>> {
  const start = performance.now()
  const review = reviewWord(lexicon, game)
  times.push(performance.now() - start)
  if (!review) throw new Error(`${game.word} was not graded.`)
  return review
}

function rowOf(name: string, player: Player): string[] {
  const reviews = games.map((game) => timedReview(playBy(player, game)))
  const share = (test: (review: (typeof reviews)[number]) => boolean): string =>
    `${((100 * reviews.filter(test).length) / reviews.length).toFixed(1)}%`
  return [
    name,
    share(({ steps }) => steps.at(-1)?.hit === true),
    (reviews.reduce((sum, { skill }) => sum + skill, 0) / reviews.length).toFixed(1),
    share(({ steps }) => steps.some(({ mistake }) => mistake)),
  ]
}

const wordsWith = (key: string): number => lexicon.words.filter((word) => word.includes(key)).length
const commonestFirst = lexicon.letters.keys
  .map((key) => ({ key, words: wordsWith(key) }))
  .sort((a, b) => b.words - a.words)
  .map(({ key }) => key)
const vowelsFirst = [...new Set([...'eaio', ...commonestFirst])].filter((key) =>
  commonestFirst.includes(key),
)

console.log(`${games.length} built-in words in ${language}, with no clue`)
printTable([
  ['Player', 'Won', 'Mean skill', 'Rounds with a mistake'],
  rowOf('Follows Hint', (knowledge) => hintLetter(lexicon, knowledge, false)),
  rowOf('Thinks of the category', byCategory),
  rowOf('E, A, I, O, then by frequency', inOrder(vowelsFirst)),
  rowOf('Rarest letter first', inOrder(commonestFirst.toReversed())),
])

function printTimes(name: string): void {
  const at = (share: number): string => `${percentile(times, share).toFixed(0)} ms`
  console.log(`${name}: median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}`)
  times.length = 0
}

console.log()
printTimes('A review')
if (language === 'en') {
  const random = seededRandom(1)
  for (let round = 0; round < EVIL_ROUNDS; round++)
    timedReview(playEvil(lexicon, 4 + (round % 5), random))
  printTimes('A review of evil hangman')
}
