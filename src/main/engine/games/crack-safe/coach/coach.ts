import { message } from '#catalogue/message'
import type { SafePart, SafeStep } from '#contract/games/crack-safe'
import type { Review } from '#contract/review'
import { SAFES, type SafePosition } from '#contract/safe'
import { luckOf, meanSkill, roundLuck } from '../../../core/grades'
import { Judge, skillOf, type Verdict } from '../../../deduction/grade'
import { split, type Pile } from '../../../deduction/space'
import { rowFor } from '../../../safe/marking'
import { openingLike, storedBest } from '../../../safe/openings'
import { positionOf, spaceOf, type SafeSpace } from '../../../safe/space'
import { adviceFor } from './advice'
import { certaintiesOf } from './facts'
import { reasonAgainst } from './oversight'

/** For each search. */
const BUDGET = 6_000_000
const OPENING_BUDGET = 60
/** A try that wastes a fifth of a try or more. */
const MISTAKE_BELOW = 81
const MOST_LISTED = 6

/** Knows the hint and marks any try, in one position. */
class SafeJudge {
  readonly space: SafeSpace
  readonly pile: Pile
  private readonly judge: Judge
  private readonly lastTry: boolean

  constructor(private readonly position: SafePosition) {
    const { level, byPlace, history } = position
    const numbered = positionOf(position)
    this.space = spaceOf(level, byPlace)
    this.pile = numbered.pile
    this.lastTry = history.length === SAFES[level].tries - 1
    // No search finishes from the start, so the budget is only what an estimate needs.
    const budget = history.length > 0 || byPlace ? BUDGET : OPENING_BUDGET * this.pile.length
    this.judge = new Judge(this.space, numbered, budget, storedBest(position))
  }

  hint(): string {
    return this.space.textOf(this.lastTry ? (this.pile[0] as number) : this.judge.advice.guess)
  }

  mark(guess: string, answer: number): Verdict {
    const { space, position, judge } = this
    const number = space.numberOf(guess)
    const mark = judge.mark(number, answer, this.lastTry)
    const opening = position.history.length === 0 && openingLike(position, guess)
    if (!opening) return mark
    const skill = skillOf((opening.total - judge.advice.total) / space.secrets)
    return { ...mark, skill, best: skill === 100 ? number : judge.advice.guess, exact: true }
  }

  partsOf(guess: string): SafePart[] {
    const { space, pile, position } = this
    return [...split(space, pile, space.numberOf(guess)).values()].map((part) => {
      const { exact, near, marks } = rowFor(
        guess,
        space.textOf(part[0] as number),
        position.byPlace,
      )
      return { exact, near, marks, count: part.length }
    })
  }
}

export function hintFor(position: SafePosition): string {
  return new SafeJudge(position).hint()
}

function grade(
  position: SafePosition,
  guess: string,
  secret: string,
): { step: SafeStep; saved: number } {
  const judge = new SafeJudge(position)
  const { space, pile } = judge
  const { exact, near, marks } = rowFor(guess, secret, position.byPlace)
  const answer = { exact, near, marks }
  const mark = judge.mark(guess, space.answerOf(answer))
  const known = certaintiesOf(position, pile)
  const reason = reasonAgainst(position, known, guess)
  const best = space.textOf(mark.best)
  const parts = judge.partsOf(guess)
  const step = {
    position,
    guess,
    answer,
    known,
    before: pile.length,
    after: parts.find((part) => space.answerOf(part) === space.answerOf(answer))?.count ?? 0,
    fitting: pile.length <= MOST_LISTED ? Array.from(pile, space.textOf) : [],
    ...(reason && { overlooked: { oversight: reason.oversight, rows: reason.rows } }),
    parts,
    best,
    bestParts: judge.partsOf(best),
    estimated: !mark.exact,
    skill: mark.skill,
    luck: luckOf(mark.saved),
    mistake: mark.skill < MISTAKE_BELOW,
  }
  return { step: { ...step, advice: adviceFor(step, reason) }, saved: mark.saved }
}

/** Grades one try, made after the rows of the position. */
export function gradeTry(position: SafePosition, guess: string, secret: string): SafeStep {
  return grade(position, guess, secret).step
}

export function reviewSafe(round: SafePosition, secret: string): Review<'crack-safe'> {
  const { level, byPlace, history } = round
  const graded = history.map(({ guess }, at) =>
    grade({ level, byPlace, history: history.slice(0, at) }, guess, secret),
  )
  const steps = graded.map(({ step }) => step)
  const estimated = steps.flatMap((step, at) => (step.estimated ? String(at + 1) : []))
  return {
    mode: 'crack-safe',
    steps,
    graded: steps.length > 0,
    skill: meanSkill(steps.map(({ skill }) => skill)),
    luck: roundLuck(
      graded.map(({ saved }) => saved),
      history.at(-1)?.guess !== secret,
    ),
    notes:
      estimated.length > 0
        ? [message('safe-coach.estimated', { count: estimated.length, tries: estimated })]
        : [],
  }
}
