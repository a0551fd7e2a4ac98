import { message, type Message } from '#catalogue/message'
import type { SafeStep } from '#contract/games/crack-safe'
import { SAFES } from '#contract/safe'
import { timesIn } from '../../../core/arrays'
import type { Objection } from './oversight'

/** From here a try is as good as a person can be asked to find. */
export const GOOD_FROM = 90
/** With fewer combinations left, a try of one kind may be just what is needed. */
export const MANY = 20

type Facts = Omit<SafeStep, 'advice'>

/** Most of its places hold the same symbol. */
export function isSamey(guess: string): boolean {
  return [...guess].some((symbol) => timesIn(guess, symbol) >= 3)
}

function largest(parts: SafeStep['parts']): number {
  return Math.max(...parts.map(({ count }) => count))
}

function praise(step: Facts, hit: boolean): Message {
  const { before: count, overlooked, known, guess } = step
  const most = largest(step.parts)
  if (count === 1) return message('safe-coach.only-one')
  if (overlooked) return message('safe-coach.probe', { count, most })
  if (known.present.length === guess.length) return message('safe-coach.order', { count })
  if (hit) return message('safe-coach.hit', { count })
  if (step.position.history.length === 0) return message('safe-coach.opening', { count, most })
  return message('safe-coach.fitted', { count, most })
}

/** For a try that could have been the combination, but told less than another. */
function whyWeak(step: Facts, bestFits: boolean): Message {
  const { before: count, parts, bestParts, guess } = step
  if (count >= MANY && isSamey(guess)) return message('safe-coach.samey')
  if (!bestFits) return message('safe-coach.probe-missed')
  const [most, fewest] = [largest(parts), largest(bestParts)]
  return most > fewest
    ? message('safe-coach.uneven', { count, most, fewest })
    : message('safe-coach.harder')
}

/** One sentence or two, which never name the best try. */
export function adviceFor(step: Facts, reason: Objection | null): Message {
  const isHit = ({ exact }: { exact: number }): boolean =>
    exact === SAFES[step.position.level].places
  if (step.skill >= GOOD_FROM) return praise(step, isHit(step.answer))
  return reason?.text ?? whyWeak(step, step.bestParts.some(isHit))
}
