import * as v from 'valibot'
import { message } from '#catalogue/message'
import type { GuessNumberSetup } from '#contract/games/guess-number'
import { levelSchema } from '#contract/numbers'
import { rangeSchema } from '#contract/range'
import { ok, refuse, type Result } from '#contract/result'
import type { Span } from '#contract/review'
import { count, flag, integer } from '#contract/schemas'
import type { DealContext } from '../../core/dealing'
import { allowsLie, hardcoreLives, levelName, rangeOf, tooWideForLie } from '../../numbers/levels'
import { readNumberIn } from '../../numbers/range'
import { par, sizeOf } from '../../numbers/solver/halving'
import { seededRandom, type Random } from '../../core/random'
import { beginnersRange, grows, type Counting } from './beginner'
import { DEFAULT_LEVEL } from './options'

// Frozen: changing it would change every day's number.
const DAILY_LEVEL = 'intermediate'

export const puzzleSchema = v.pipe(
  v.object({
    level: levelSchema,
    range: rangeSchema,
    secret: integer,
    lives: v.nullable(count),
    /** Set if the computer may lie once: how many true answers it gives first, at least. */
    lieAfter: v.optional(count),
    /** Set in the beginner's game: whether the numbers that are ruled out fade. */
    fades: flag,
  }),
  v.check(({ range, lieAfter }) => lieAfter === undefined || allowsLie(range)),
)
export type Puzzle = v.InferOutput<typeof puzzleSchema>

/** Any answer may be the lie, up to the one at which plain halving would be nearly done. */
function placeLie(setup: GuessNumberSetup, range: Span, random: Random): number {
  const given = setup.secret === undefined ? undefined : setup.lieAfter
  return given ?? random(Math.max(1, par(sizeOf(range)) - 1))
}

export function deal(
  setup: GuessNumberSetup,
  { random, day, learnt }: DealContext,
): Result<Puzzle> {
  if (grows(setup)) {
    const lesson = beginnersRange(learnt<Counting>('guess-number'))
    return ok({ ...lesson, secret: lesson.range.min + random(sizeOf(lesson.range)), lives: null })
  }
  const level = setup.daily ? DAILY_LEVEL : (setup.level ?? DEFAULT_LEVEL)
  const checked = rangeOf(level, setup)
  if (!checked.ok) return checked
  const range = checked.value

  const { hardcore = false, oneLie = false } = setup.daily || setup.clock ? {} : setup
  const lives = hardcore ? hardcoreLives(level) : null
  if (hardcore && lives === null) {
    return refuse('no-hardcore', message('guess-number.no-hardcore', { level: levelName(level) }))
  }
  if (oneLie && hardcore) return refuse('no-hardcore', message('guess-number.hardcore-lie'))
  if (oneLie && !allowsLie(range)) return tooWideForLie()

  const draw = setup.daily ? seededRandom(day) : random
  const secret =
    setup.secret === undefined || setup.daily
      ? ok(range.min + draw(sizeOf(range)))
      : readNumberIn(range, String(setup.secret))
  if (!secret.ok) return secret
  const puzzle = { level, range, secret: secret.value, lives }
  return ok(oneLie ? { ...puzzle, lieAfter: placeLie(setup, range, random) } : puzzle)
}
