import * as v from 'valibot'
import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import { safeLevelSchema, SAFES, type SafeLevel } from '#contract/safe'
import { flag, text } from '#contract/schemas'
import type { Setup } from '#contract/setup'
import type { DealContext } from '../../core/dealing'
import { pick, seededRandom, type Random } from '../../core/random'
import { isCombination, readCombination } from '../../safe/combination'
import { USUAL_LEVEL } from '../../safe/levels'
import { levelFor, RATING_KEY } from './rating'

// Frozen: changing either would change every day's safe.
const DAILY = { level: 'classic', seed: 0x5afe0000 } as const
/** After so many safes, a beginner is told only the two counts. */
const MARKED_WINS = 10

export const puzzleSchema = v.pipe(
  v.object({
    level: safeLevelSchema,
    secret: text(5),
    helper: v.boolean(),
    byPlace: v.boolean(),
    /** The round moves its player's rating. */
    rated: flag,
  }),
  v.check(
    ({ level, secret, byPlace }) => isCombination(level, secret) && (!byPlace || level === 'small'),
  ),
)
export type Puzzle = v.InferOutput<typeof puzzleSchema>

function draw(level: SafeLevel, random: Random): string {
  const { places, symbols, repeats } = SAFES[level]
  let secret = ''
  while (secret.length < places)
    secret += pick(
      [...symbols].filter((symbol) => repeats || !secret.includes(symbol)),
      random,
    )
  return secret
}

/** A run against the clock is at one level, and a friend's combination has its own. */
export function isRising({ rising, clock, secret }: Setup<'crack-safe'>): boolean {
  return Boolean(rising) && !clock && secret === undefined
}

export function deal(setup: Setup<'crack-safe'>, context: DealContext): Result<Puzzle> {
  if (setup.daily) {
    const secret = draw(DAILY.level, seededRandom(DAILY.seed + context.day))
    return ok({ level: DAILY.level, secret, helper: false, byPlace: false })
  }
  const level = isRising(setup)
    ? levelFor(context.rating(RATING_KEY))
    : (setup.level ?? USUAL_LEVEL)
  const { helper = false, byPlace = false, beginner = false } = setup.clock ? {} : setup
  if (byPlace && level !== 'small') return refuse('no-marks', message('crack-safe.by-place-small'))
  const secret =
    setup.secret === undefined
      ? ok(draw(level, context.random))
      : readCombination(level, setup.secret)
  if (!secret.ok) return secret
  const learning = beginner && level === 'small' && context.wins(setup.mode) < MARKED_WINS
  const rated = setup.secret === undefined && !setup.clock && !helper && !byPlace && !beginner
  return ok({
    level,
    secret: secret.value,
    helper,
    byPlace: byPlace || learning,
    ...(rated && { rated }),
  })
}
