// Prints how well the computer plays at five letters, beside the one-step "most information" guesser,
// and how long it thinks. Name languages to run only those.
import { gzipSync } from 'node:zlib'
import { preparedJson } from '../scripts/dictionaries/cache'
import { fiveLettersFromDisk } from '../scripts/dictionaries/five-letters/from-disk'
import { RECIPE_LANGUAGES } from '../scripts/dictionaries/recipe'
import { dictionaryOf } from '../src/main/engine/five/dictionary'
import { averageOf, spreadOver, type Guesser } from '../src/main/engine/five/self-play'
import { nextQuestion } from '../src/main/engine/five/solver'
import { mostInformation } from '../src/main/engine/five/testing/most-information'
import { keysOf } from '../src/main/engine/words/alphabet/spelling'
import { percentile, printTable } from './support/figures'

const MEGABYTE = 1e6
/** Evenly spread over the whole dictionary, most of which is rare forms. */
const OTHER_WORDS = 400

async function rowFor(language: string): Promise<string[]> {
  const words = await fiveLettersFromDisk(language)
  const dictionary = dictionaryOf(words)
  const times: number[] = []
  const computer: Guesser = (rows) => {
    const start = performance.now()
    const { word } = nextQuestion(dictionary, rows)
    times.push(performance.now() - start)
    return word && keysOf(word, language)
  }
  const sayable = words.words.filter((word) => !words.withheld.has(word))
  const step = Math.ceil(sayable.length / OTHER_WORDS)
  const sample = sayable.filter((_, at) => at % step === 0)
  const spreads = [
    spreadOver(words.secrets, computer),
    spreadOver(words.secrets, mostInformation(dictionary)),
    spreadOver(sample, computer),
  ]
  const packed = gzipSync(await preparedJson(language, 'five-letters')).length / MEGABYTE
  return [
    language,
    words.strategy.first,
    ...spreads.map((spread) => `${averageOf(spread).toFixed(3)} / ${spread.length - 1}`),
    String(spreads.reduce((sum, [never = 0]) => sum + never, 0)),
    `${percentile(times, 0.99).toFixed(0)} ms`,
    `${packed.toFixed(2)} MB`,
  ]
}

const rows = []
for (const language of process.argv.length > 2 ? process.argv.slice(2) : RECIPE_LANGUAGES)
  rows.push(await rowFor(language))
console.log('Tries are the average and the most.')
printTable([
  [
    'Language',
    'First try',
    'Secrets (3.5 / 6)',
    'Most information',
    'Any word',
    'Not found',
    'Move, p99 (100 ms)',
    'Words, compressed',
  ],
  ...rows,
])
