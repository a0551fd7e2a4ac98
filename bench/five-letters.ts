// Prints how well and how fast the computer and the coach play at five letters, and what each
// language costs. Name languages to run only those. The window's figures are in `response`.
import { execFileSync } from 'node:child_process'
import { gzipSync } from 'node:zlib'
import { preparedJson } from '../scripts/dictionaries/cache'
import {
  fiveLettersFromDisk,
  languagesOnDisk,
} from '../scripts/dictionaries/five-letters/from-disk'
import { pick, seededRandom } from '../src/main/engine/core/random'
import { dictionaryOf, type Dictionary } from '../src/main/engine/five/dictionary'
import { keysIn } from '../src/main/engine/five/rows'
import { averageOf, spreadOver, type Guesser } from '../src/main/engine/five/self-play'
import { nextQuestion } from '../src/main/engine/five/solver'
import { mostInformation } from '../src/main/engine/five/testing/most-information'
import { marksOf, PLAYERS, triesOf } from '../src/main/engine/five/testing/players'
import { reviewRound } from '../src/main/engine/games/five-letters/coach/coach'
import { percentile, printTable } from './support/figures'

const MEGABYTE = 1e6
const OTHER_WORDS = 400
const REVIEWS = 30

function memory(): number {
  // Buffers are only given back by the collection after the one that finds them.
  globalThis.gc?.()
  globalThis.gc?.()
  const { heapUsed, external } = process.memoryUsage()
  return (heapUsed + external) / MEGABYTE
}

function timed<T>(times: number[], work: () => T): T {
  const start = performance.now()
  const result = work()
  times.push(performance.now() - start)
  return result
}

/** Whole reviews, of a player who forgets which letters are absent and so plays long rounds. */
function reviewTimes(dictionary: Dictionary): number[] {
  const { language, secrets } = dictionary.source
  const [times, random] = [[], seededRandom(1)]
  for (let seed = 0; seed < REVIEWS; seed++) {
    const word = pick(secrets, random)
    const history = triesOf(PLAYERS.forgetsAbsent, secrets, word, seed).map((guess) => ({
      guess,
      marks: marksOf(guess, word),
    }))
    timed(times, () =>
      reviewRound(dictionary, { language, hard: false, history, keys: [] }, word, []),
    )
  }
  return times
}

async function measure(language: string): Promise<{ strength: string[]; cost: string[] }> {
  const packed = gzipSync(await preparedJson(language, 'five-letters')).length / MEGABYTE
  const before = memory()
  const words = await fiveLettersFromDisk(language)
  const dictionary = dictionaryOf(words)
  const moves: number[] = []
  const computer: Guesser = (rows) =>
    keysIn(timed(moves, () => nextQuestion(dictionary, rows)).word ?? '', language) || undefined

  const own = spreadOver(words.secrets, computer)
  const sayable = words.words.filter((word) => !words.withheld.has(word))
  const step = Math.ceil(sayable.length / OTHER_WORDS)
  const others = spreadOver(
    sayable.filter((_, at) => at % step === 0),
    computer,
  )
  const reviews = reviewTimes(dictionary)
  const megabytes = memory() - before
  const yardstick = spreadOver(words.secrets, mostInformation(dictionary))

  const tries = (spread: number[]): string[] => [
    averageOf(spread).toFixed(3),
    String(spread.length - 1),
  ]
  const ms = (times: number[], share: number): string => `${percentile(times, share).toFixed(0)} ms`
  return {
    strength: [
      language,
      words.strategy.first,
      ...[own, yardstick, others].flatMap(tries),
      `${others[0]}`,
    ],
    cost: [
      language,
      ms(moves, 0.99),
      ms(reviews, 0.5),
      ms(reviews, 1),
      `${megabytes.toFixed(1)} MB`,
      `${packed.toFixed(2)} MB`,
    ],
  }
}

const named = process.argv.slice(2)
if (globalThis.gc) console.log(JSON.stringify(await measure(named[0] ?? 'en')))
else {
  // A process each, so that no language's memory counts for the next.
  const results = (named.length > 0 ? named : languagesOnDisk()).map((language) => {
    const args = [...process.execArgv, '--expose-gc', import.meta.filename, language]
    return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }))
  })
  printTable([
    [
      'Language',
      'First try',
      'Secrets (3.5)',
      'Most (6)',
      'Most information',
      'Most',
      'Any word',
      'Most',
      'Not found',
    ],
    ...results.map(({ strength }) => strength),
  ])
  console.log()
  printTable([
    [
      'Language',
      'Move, p99 (100 ms)',
      'Review, median',
      'Slowest (300 ms)',
      'Memory (60 MB)',
      'Words, compressed',
    ],
    ...results.map(({ cost }) => cost),
  ])
}
