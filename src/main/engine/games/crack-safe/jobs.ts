import type { SafePosition } from '#contract/safe'
import type { GameJobs, JobData, Services } from '../../core/services'
import { positionOf, spaceOf } from '../../safe/space'
import { gradeTry, hintFor, reviewSafe } from './coach/coach'
import { makePuzzle, puzzleAt } from './puzzles/combination'

/** The coach needs nothing loaded for it. */
const job =
  <Args extends unknown[], Answer>(work: (...args: Args) => Answer) =>
  (_data: JobData, ...args: Args): Answer =>
    work(...args)

export const jobs = {
  prepare: job(({ level, byPlace }: SafePosition) => void spaceOf(level, byPlace)),
  countFits: job((position: SafePosition) => positionOf(position).pile.length),
  hint: job(hintFor),
  grade: job(gradeTry),
  review: job(reviewSafe),
  makePuzzle: job(makePuzzle),
  puzzleAt: job(puzzleAt),
} satisfies GameJobs

export type CrackSafeServices = Services<typeof jobs>
