import type { Span } from '#contract/review'
import type { Difficulty } from '#contract/words'
import type { BuiltInRequest, Terms } from '../core/dealing'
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
const NEIGHBOURHOOD = 1 / 30
/** At either end of the words, in this share of them, Rising changes the terms of a round. */
const ENDS = 0.15
/** What each change adds to a word's rating. */
export const TERMS_WORTH: Record<Terms, number> = {
  'more-lives': -90,
  usual: 0,
  'no-category': 120,
}
export const MORE_LIVES = 2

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

interface Draw extends Choice, Pick<BuiltInRequest, 'category' | 'pictures'> {
  /** The rating that Rising looks for. */
  aim: number
  /** The pass through a pool in which a word was last dealt, counted from 1, or else 0. */
  lastPass(word: string): number
  random: Random
}

/** The words alone do not reach far enough for the weakest players, or for the strongest. */
function termsFor(pool: { entry: BuiltInWord }[], { aim, category, pictures }: Draw): Terms {
  const ratingAt = (share: number): number =>
    pool[Math.floor(pool.length * share)]?.entry.rating ?? aim
  // A round with a picture is not rated, and a category that the player chose is no secret.
  if (pictures) return 'usual'
  if (aim < ratingAt(ENDS)) return 'more-lives'
  return !category && aim > ratingAt(1 - ENDS) ? 'no-category' : 'usual'
}

/** Takes only from the earliest pass, so that no word comes again before its pool is used up. */
export function chooseWord(
  words: readonly BuiltInWord[],
  draw: Draw,
): { entry: BuiltInWord; third: number; pass: number; terms: Terms } {
  const pool = poolOf(words, draw)
  const passes = pool.map(({ entry }) => draw.lastPass(entry.word))
  const earliest = Math.min(...passes)
  const fresh = pool.filter((_, at) => passes[at] === earliest)
  const rising = draw.difficulty === 'rising'
  const terms = rising ? termsFor(pool, draw) : 'usual'
  const aim = draw.aim - TERMS_WORTH[terms]
  const candidates = rising
    ? fresh
        .toSorted((a, b) => Math.abs(a.entry.rating - aim) - Math.abs(b.entry.rating - aim))
        .slice(0, Math.ceil(pool.length * NEIGHBOURHOOD))
    : fresh
  // Pools overlap, so a word can be several passes behind. It catches up in one deal, not in a run.
  return { ...pick(candidates, draw.random), pass: Math.max(earliest + 1, ...passes), terms }
}
