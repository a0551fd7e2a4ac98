import { choicesAt, thinned, type Pile, type Position, type Space } from './space'

// A total is the number of guesses that finding each secret of a pile takes, times the secret's
// weight, added up. Divided by the pile's weight, it is the average.

export interface Choice {
  guess: number
  total: number
}

const ladders = new WeakMap<Space, Float64Array>()

/**
 * What the likeliest secret of a pile, the second likeliest and so on each add to its total, as a
 * rule. The curve is exact for one and two secrets, and was fitted to searches of larger piles.
 */
export function usualCosts(space: Space): Float64Array {
  const { secrets, shrink } = space
  const total = (size: number): number =>
    size < 2
      ? size
      : 2 * size - 1 + (size * Math.log1p((size - 2) / (0.7 * shrink))) / Math.log(shrink)
  const costs =
    ladders.get(space) ?? new Float64Array(secrets).map((_, rank) => total(rank + 1) - total(rank))
  ladders.set(space, costs)
  return costs
}

/** The total of a pile, judged by its size and weights alone. */
export function estimatePile(space: Space, pile: Pile): number {
  const costs = usualCosts(space)
  return pile.reduce(
    (total, secret, rank) => total + (space.weights?.[secret] ?? 1) * (costs[rank] ?? 0),
    0,
  )
}

/** The total for each guess, if it is made first, judged by the piles that it leaves. */
export function estimateGuesses(space: Space, pile: Pile, guesses: ArrayLike<number>): Choice[] {
  const { answer, found, weights } = space
  const costs = usualCosts(space)
  const sizes = new Int32Array(space.answers)
  return Array.from(guesses, (guess) => {
    sizes.fill(0)
    let total = 0
    for (let at = 0; at < pile.length; at++) {
      const secret = pile[at] as number
      const given = answer(guess, secret)
      const rank = sizes[given] as number
      sizes[given] = rank + 1
      const further = given === found ? 0 : (costs[rank] as number)
      total += (weights ? (weights[secret] as number) : 1) * (1 + further)
    }
    return { guess, total }
  })
}

/**
 * The choices, the most promising first. If comparing them all would take more than `budget`
 * answers, it takes a sample, of which up to half can be the secret.
 */
export function rankGuesses(space: Space, position: Position, budget = Infinity): Choice[] {
  const { pile } = position
  const choices = choicesAt(space, position)
  const room = Math.max(2, Math.floor(budget / pile.length))
  const fitting = choices.length > room ? thinned(pile, room >> 1) : pile.subarray(0, 0)
  const guesses = new Set([...fitting, ...thinned(choices, room - fitting.length)])
  return estimateGuesses(space, pile, [...guesses]).sort(byTotal)
}

export function byTotal(a: Choice, b: Choice): number {
  return a.total - b.total || a.guess - b.guess
}
