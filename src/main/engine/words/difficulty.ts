import type { Span } from '#contract/review'
import type { Difficulty } from '#contract/words'
import type { BuiltInRequest } from '../core/dealing'
import { pick, type Random } from '../core/random'
import type { BuiltInWord } from './pack'

/** Each fixed difficulty takes one third of the words by rating. The third multiplies the score. */
export const THIRDS: Record<Difficulty, Span> = {
  rising: { min: 1, max: 3 },
  easy: { min: 1, max: 1 },
  medium: { min: 2, max: 2 },
  hard: { min: 3, max: 3 },
}

/** Rising picks among this share of the words: those nearest to the player's level. */
const NEIGHBOURHOOD = 1 / 12

type Choice = Pick<BuiltInRequest, 'difficulty'>

/** The words that a level deals, easiest first, each with the third that it lies in. */
export function poolOf(
  words: readonly BuiltInWord[],
  { difficulty }: Choice,
): { entry: BuiltInWord; third: number }[] {
  const { min, max } = THIRDS[difficulty]
  // Rounded outwards, so that even a category of one word has something at each level.
  return words
    .toSorted((a, b) => a.rating - b.rating)
    .map((entry, place) => ({ entry, third: 1 + Math.floor((3 * place) / words.length) }))
    .slice(Math.floor((words.length * (min - 1)) / 3), Math.ceil((words.length * max) / 3))
    .map(({ entry, third }) => ({ entry, third: Math.max(min, third) }))
}

interface Draw extends Choice {
  /** The rating that Rising looks for. */
  aim: number
  /** The pass through a pool in which a word was last dealt, counted from 1, or else 0. */
  lastPass(word: string): number
  random: Random
}

/** Takes only from the earliest pass, so that no word comes again before its pool is used up. */
export function chooseWord(
  words: readonly BuiltInWord[],
  draw: Draw,
): { entry: BuiltInWord; third: number; pass: number } {
  const pool = poolOf(words, draw)
  const passes = pool.map(({ entry }) => draw.lastPass(entry.word))
  const earliest = Math.min(...passes)
  const fresh = pool.filter((_, at) => passes[at] === earliest)
  const candidates =
    draw.difficulty === 'rising'
      ? fresh
          .toSorted(
            (a, b) => Math.abs(a.entry.rating - draw.aim) - Math.abs(b.entry.rating - draw.aim),
          )
          .slice(0, Math.ceil(pool.length * NEIGHBOURHOOD))
      : fresh
  // Pools overlap, so a word can be several passes behind. It catches up in one deal, not in a run.
  return { ...pick(candidates, draw.random), pass: Math.max(earliest + 1, ...passes) }
}
