// Prints how the coach grades simulated players on the built-in words, and how long a review takes.
// `tsx bench/coach.ts LANGUAGE N` plays only every Nth word of one language.
import type { WordGrade } from '#contract/games/hangman'
import { lexiconFromDisk } from '../scripts/dictionaries/from-disk'
import { packFromDisk } from '../scripts/packs'
import { seededRandom } from '../src/main/engine/core/random'
import {
  hintLetter,
  knowledgeAt,
  reviewWord,
  type PlayedWord,
} from '../src/main/engine/games/hangman/coach/coach'
import { gradeGuess } from '../src/main/engine/games/hangman/coach/grade'
import {
  byCategory,
  gamesOn,
  inOrder,
  playBy,
  type Player,
} from '../src/main/engine/games/hangman/coach/testing/players'
import { playEvil } from '../src/main/engine/games/hangman/testing/casual-player'
import type { Knowledge } from '../src/main/engine/words/solver/knowledge'
import { percentile, printTable } from './support/figures'

const [language = 'en', stride = '1'] = process.argv.slice(2)
const EVIL_ROUNDS = 50
const TIMED_EVERY = 25

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length

const lexicon = await lexiconFromDisk(language)
const games = gamesOn(await packFromDisk(language)).filter((_, at) => at % Number(stride) === 0)
const times: number[] = []

function timeReview(game: PlayedWord): void {
  const start = performance.now()
  reviewWord(lexicon, game)
  times.push(performance.now() - start)
}

/** Many words lead through the same position, which is worked out only once. */
function oncePerPosition<T>(): (knowledge: Knowledge, work: () => T) => T {
  const known = new Map<string, T>()
  return ({ category, pattern, missed }, work) => {
    const key = `${category?.name.messageId} ${pattern} ${missed}`
    if (!known.has(key)) known.set(key, work())
    return known.get(key) as T
  }
}

function rowOf(name: string, player: Player): string[] {
  const guessAt = oncePerPosition<string>()
  // The guess follows from the position, and within a category its mark does not depend on the word.
  const markAt = oncePerPosition<Pick<WordGrade, 'skill' | 'mistake'>>()
  const rounds = games.map((unplayed, at) => {
    const game = playBy((knowledge) => guessAt(knowledge, () => player(knowledge)), unplayed)
    if (at % TIMED_EVERY === 0) timeReview(game)
    const marks = game.guesses.map((guess, step) =>
      markAt(knowledgeAt(game, step), () => {
        const { skill, mistake } = gradeGuess(lexicon, game, knowledgeAt(game, step), guess)
        return { skill, mistake }
      }),
    )
    return {
      won: knowledgeAt(game, game.guesses.length).lives > 0,
      skill: mean(marks.map(({ skill }) => skill)),
      mistake: marks.some(({ mistake }) => mistake),
    }
  })
  const percent = (of: 'won' | 'mistake'): string =>
    `${mean(rounds.map((round) => 100 * Number(round[of]))).toFixed(1)}%`
  return [
    name,
    percent('won'),
    mean(rounds.map(({ skill }) => skill)).toFixed(1),
    percent('mistake'),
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
printTimes(`A review, of every ${TIMED_EVERY}th word`)
if (language === 'en') {
  const random = seededRandom(1)
  for (let round = 0; round < EVIL_ROUNDS; round++)
    timeReview(playEvil(lexicon, 4 + (round % 5), random))
  printTimes('A review of evil hangman')
}
