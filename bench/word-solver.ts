// Prints the word solver's win rates and timings.
import { daleChall } from 'dale-chall'
import { stemmer } from 'stemmer'
import { pick, seededRandom, shuffled, type Random } from '../src/main/engine/random'
import { reviewWord, type WordGame } from '../src/main/engine/words/coach/coach'
import { chooseLetter } from '../src/main/engine/words/solver/choose'
import { EVIL_LIVES } from '../src/main/engine/words/solver/evil-lives'
import { buildLexicon, type Lexicon } from '../src/main/engine/words/solver/lexicon'
import { playAll } from '../src/main/engine/words/solver/self-play'
import { playEvil, playFair } from '../src/main/engine/words/solver/testing/players'
import { loadLexicon } from '../src/main/languages/dictionary/lexicon'
import { percentile, printTable } from './support/figures'

const LIVES = 6
const FOLDS = 10
/** The solver's constants were chosen on fold 1. */
const HELD_OUT_FOLD = 0
const REVIEWS_OF_EACH_KIND = 50

type Row = [measure: string, result: string, target: string]

function timed<T>(action: () => T): { value: T; ms: number } {
  const start = performance.now()
  const value = action()
  return { value, ms: performance.now() - start }
}

function timeAt(times: number[], share: number): string {
  return `${percentile(times, share).toFixed(1)} ms`
}

/** The win rate, and the time of every move of every game once the indexes are built. */
function contest(lexicon: Lexicon, words: readonly string[]): { wins: string; times: number[] } {
  for (const word of words) lexicon.index(word.length)
  lexicon.spelling()
  const times: number[] = []
  const livesLeft = playAll(words, LIVES, 'en', (turn) => {
    const { value, ms } = timed(() => chooseLetter(lexicon, turn.knowledge))
    turn.words.forEach(() => times.push(ms))
    return value.letter
  })
  const won = [...livesLeft.values()].filter((lives) => lives > 0).length
  const rate = ((100 * won) / livesLeft.size).toFixed(2)
  return { wins: `${rate}% of ${livesLeft.size.toLocaleString('en')}`, times }
}

/** The shipped openings were searched with every word in view, so this lexicon goes without. */
function withFamiliesHeldOut(lexicon: Lexicon): { trained: Lexicon; unseen: string[] } {
  const stems = [...new Set(lexicon.words.map((word) => stemmer(word)))].sort()
  const heldOut = new Set(
    shuffled(stems, seededRandom(1)).filter((_, index) => index % FOLDS === HELD_OUT_FOLD),
  )
  const isUnseen = (word: string): boolean => heldOut.has(stemmer(word))
  const words = lexicon.words.filter((word) => !isUnseen(word))
  return {
    trained: buildLexicon({ ...lexicon, words, openings: {} }),
    unseen: lexicon.words.filter(isUnseen),
  }
}

function winRows(lexicon: Lexicon, everydayWords: string[]): Row[] {
  const uniform = buildLexicon({ ...lexicon, weightOf: () => 1, unknownChance: 0, openings: {} })
  const { trained, unseen } = withFamiliesHeldOut(lexicon)
  const all = contest(uniform, lexicon.words)
  const everyday = contest(lexicon, everydayWords)
  const unknown = contest(trained, unseen)
  return [
    ['Wins: every dictionary word, uniform prior', all.wins, '94%'],
    ['Wins: everyday words, as shipped', everyday.wins, '80%'],
    ['Wins: unknown words', unknown.wins, '63%'],
    ['Move, p99: every dictionary word', timeAt(all.times, 0.99), '50 ms'],
    ['Move, p99: everyday words', timeAt(everyday.times, 0.99), '50 ms'],
    ['Move, p99: unknown words', timeAt(unknown.times, 0.99), '50 ms'],
  ]
}

/** Rounds on everyday words, on misspelt words that no dictionary has, and against evil. */
function sampleGames(lexicon: Lexicon, everydayWords: string[], random: Random): WordGame[] {
  const lengths = Object.keys(EVIL_LIVES).map(Number)
  return Array.from({ length: REVIEWS_OF_EACH_KIND }).flatMap(() => [
    playFair(pick(everydayWords, random), LIVES, random),
    playFair(`${pick(lexicon.words, random)}o`, LIVES, random),
    playEvil(lexicon, pick(lengths, random), random),
  ])
}

async function reviewRows(games: WordGame[]): Promise<Row[]> {
  const times = []
  for (const game of games) {
    const start = performance.now()
    reviewWord(await loadLexicon('en'), game)
    times.push(performance.now() - start)
  }
  return [
    ['Review with a fresh dictionary, p95', timeAt(times, 0.95), '300 ms'],
    ['Review with a fresh dictionary, slowest', timeAt(times, 1), '300 ms'],
  ]
}

const start = performance.now()
const load = { value: await loadLexicon('en'), ms: performance.now() - start }
const everydayWords = [...new Set(daleChall)].filter((word) => /^[a-z]{3,}$/.test(word))
printTable([
  ['Word solver', 'Measured', 'Target'],
  ['Dictionary load', `${load.ms.toFixed(1)} ms`, '200 ms'],
  ...(await reviewRows(sampleGames(load.value, everydayWords, seededRandom(1)))),
  ...winRows(load.value, everydayWords),
])
