import { sum } from '../core/arrays'
import { estimateGuesses, estimatePile, rankGuesses, type Choice } from './estimate'
import { Search } from './search'
import { split, weightOf, type Pile, type Position, type Space } from './space'

export interface Advice extends Choice {
  /** The search finished. Otherwise the guess is the most promising, and its total an estimate. */
  exact: boolean
}

export interface Verdict {
  /** 100 for any tie with the best, less a point for each hundredth of a guess that it wastes. */
  skill: number
  /** The guesses that the answer saved against what this guess could expect. It averages 0. */
  saved: number
  /** A guess that earns 100. It is the guess itself if that does. */
  best: number
  exact: boolean
}

/** Estimates that are closer than this, in guesses, do not tell which guess is the better. */
const ESTIMATE_ERROR = 0.02
/** An estimate works out each answer, where the search looks it up. */
const ESTIMATE_WORK = 6

/** A guess that tells nothing wastes exactly one, and rounding never passes a near miss as a tie. */
export function skillOf(wasted: number): number {
  return wasted <= 0 ? 100 : Math.max(0, Math.min(99, Math.round(100 * (1 - wasted))))
}

/** Gives hints and marks in one position, by the same yardstick. `budget` bounds each search. */
export class Judge {
  readonly advice: Advice
  private readonly search: Search

  constructor(
    private readonly space: Space,
    private readonly position: Position,
    private readonly budget: number,
    /** The best guess with its exact total, if that has been worked out ahead. */
    known?: Choice,
  ) {
    this.search = new Search(space, position.pile, { budget })
    const best = known ?? this.search.best(position)
    this.advice = { ...(best ?? this.mostPromising()), exact: best !== null }
  }

  /** Marks a guess, given the answer that it got. On the last try only a hit is worth anything. */
  mark(guess: number, answer: number, lastTry = false): Verdict {
    const { space, position } = this
    const weight = weightOf(space, position.pile)
    const parts = split(space, position.pile, guess)
    const hit = parts.get(space.found)
    parts.delete(space.found)
    if (lastTry) return this.markLastTry(guess, hit, answer === space.found)

    const searched = this.advice.exact ? this.searchParts(guess, parts) : null
    const totals =
      searched ?? new Map([...parts].map(([to, part]) => [to, estimatePile(space, part)]))
    const further = sum([...totals.values()])
    const left = parts.get(answer)
    const saved = further / weight - (left ? (totals.get(answer) ?? 0) / weightOf(space, left) : 0)
    const wasted = searched
      ? (weight + further - this.advice.total) / weight
      : this.likelyWaste(guess)
    const tellsNothing = !hit && parts.size === 1
    const skill = tellsNothing ? 0 : skillOf(wasted)
    const exact =
      searched !== null || tellsNothing || (this.advice.exact && guess === this.advice.guess)
    return { skill, saved, best: skill === 100 ? guess : this.advice.guess, exact }
  }

  private markLastTry(guess: number, hit: Pile | undefined, found: boolean): Verdict {
    const { space, position } = this
    const chance = hit ? weightOf(space, hit) : 0
    const skill = skillOf(1 - chance / weightOf(space, position.pile.subarray(0, 1)))
    const saved = Number(found) - chance / weightOf(space, position.pile)
    return { skill, saved, best: skill === 100 ? guess : (position.pile[0] ?? guess), exact: true }
  }

  private searchParts(guess: number, parts: Map<number, Pile>): Map<number, number> | null {
    const asked = [...this.position.asked, guess]
    const totals = new Map<number, number>()
    this.search.renew()
    for (const [answer, pile] of parts) {
      const best = this.search.best({ pile, asked })
      if (!best) return null
      totals.set(answer, best.total)
    }
    return totals
  }

  private likelyWaste(guess: number): number {
    const { space, position, advice } = this
    const [own, best] = estimateGuesses(space, position.pile, [guess, advice.guess]) as [
      Choice,
      Choice,
    ]
    const wasted = (own.total - best.total) / weightOf(space, position.pile)
    return wasted < ESTIMATE_ERROR ? 0 : wasted
  }

  private mostPromising(): Choice {
    const [best] = rankGuesses(this.space, this.position, this.budget / ESTIMATE_WORK)
    if (!best) throw new RangeError('No secret fits this position.')
    return best
  }
}
