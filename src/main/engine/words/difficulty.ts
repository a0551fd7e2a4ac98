import { hangmanOptions, type HangmanSetup } from '#contract/modes/hangman'
import type { Span } from '#contract/review'
import type { Difficulty } from '#contract/words'
import { pick, type Random } from '../random'

export const TOP_RUNG = 11

/** Each fixed difficulty takes one third of the words, ordered from short and common upwards. */
export const THIRDS: Record<Difficulty, Span> = {
  rising: { min: 1, max: 3 },
  easy: { min: 1, max: 1 },
  medium: { min: 2, max: 2 },
  hard: { min: 3, max: 3 },
}

export function difficultyOf({ difficulty, clock }: HangmanSetup): Difficulty {
  return difficulty ?? (clock ? 'easy' : hangmanOptions.difficulty.default)
}

export interface RatedWord {
  word: string
  /** 1 for the most familiar words, up to 3. */
  rarity: number
}

const LETTERS_PER_RARITY = 3
const NEIGHBOURHOOD = 1 / 8

function challengeOf({ word, rarity }: RatedWord): number {
  return word.length + LETTERS_PER_RARITY * rarity
}

/** The score multiplier: the third of the words that the round is drawn from. */
export function multiplierOf(difficulty: Difficulty, rung: number): number {
  if (difficulty !== 'rising') return THIRDS[difficulty].min
  return 1 + Math.floor((3 * rung) / (TOP_RUNG + 1))
}

export function climb(rung: number, won: boolean): number {
  return Math.max(0, Math.min(TOP_RUNG, rung + (won ? 1 : -1)))
}

interface Draw {
  difficulty: Difficulty
  rung: number
  /** The pass through a pool in which each word was last dealt, counted from 1. */
  lastPass: ReadonlyMap<string, number>
  random: Random
}

/** Takes only from the earliest pass, so that no word comes again before its pool is used up. */
export function chooseWord<Word extends RatedWord>(
  words: readonly Word[],
  { difficulty, rung, lastPass, random }: Draw,
): { entry: Word; pass: number } {
  const { min, max } = THIRDS[difficulty]
  const pool = words
    .toSorted((a, b) => challengeOf(a) - challengeOf(b))
    .slice(Math.floor((words.length * (min - 1)) / 3), Math.floor((words.length * max) / 3))
    .map((entry, place) => ({ entry, place, pass: lastPass.get(entry.word) ?? 0 }))

  const passes = pool.map(({ pass }) => pass)
  const earliest = Math.min(...passes)
  const fresh = pool.filter(({ pass }) => pass === earliest)
  const target = (pool.length * rung) / TOP_RUNG
  const candidates =
    difficulty === 'rising'
      ? fresh
          .toSorted((a, b) => Math.abs(a.place - target) - Math.abs(b.place - target))
          .slice(0, Math.ceil(pool.length * NEIGHBOURHOOD))
      : fresh
  // Pools overlap, so a word can be several passes behind. It catches up in one deal, not in a run.
  return { entry: pick(candidates, random).entry, pass: Math.max(earliest + 1, ...passes) }
}
