import { usualCosts, type Choice } from './estimate'
import { countTo, split, weightOf, type Pile, type Position, type Space } from './space'

// Branch and bound for the least total. A pile has a floor: one secret at most is found by the first
// guess, one for each of its other answers by the second, and so on. A guess whose parts' floors
// add up to the best total so far cannot beat it.

export interface SearchLimits {
  /** How many answers it may look at, until it is renewed. It never reads a clock. */
  budget?: number
  /** How many of the most promising guesses it follows in a position. With all, it is exact. */
  width?: (position: Position) => number
  /** No secret may take more guesses than this, counting those already asked. */
  tries?: number
}

/** What is known of a pile: its total if there is a guess, or else a floor under that. */
interface Known {
  total: number
  guess?: number
}

interface Prospect {
  guess: number
  floor: number
  estimate: number
}

class OutOfWork extends Error {}

/** In looks at the table: working out one answer, and splitting a pile for each of its secrets. */
const WORK = { answer: 2, split: 60, guess: 4 }

/** Searches a pile and any part of it. Its table takes a byte for each secret and guess. */
export class Search {
  private readonly known = new Map<string, Known>()
  private readonly floors: Float64Array[] = []
  private readonly everyGuess: Pile
  private readonly rowOf: Int32Array
  private readonly stride: number
  private readonly tabulated: Uint8Array
  private untabulated: number
  private table: Uint8Array | undefined
  private work = 0

  constructor(
    private readonly space: Space,
    private readonly secrets: Pile,
    private readonly limits: SearchLimits = {},
  ) {
    this.everyGuess = countTo(space.guesses)
    this.rowOf = new Int32Array(space.secrets)
    // Rows a power of two apart would all compete for the same few lines of the cache.
    this.stride = space.guesses + 64
    secrets.forEach((secret, row) => (this.rowOf[secret] = row * this.stride))
    this.tabulated = new Uint8Array(space.guesses)
    this.untabulated = space.guesses
  }

  /** Null if the budget runs out, or if no guess keeps within the tries. */
  best(position: Position): Choice | null {
    try {
      const { guess, total } = this.solve(position, Infinity, this.space.answers - 1)
      return guess === undefined ? null : { guess, total }
    } catch (error) {
      if (error instanceof OutOfWork) return null
      throw error
    }
  }

  /** Gives it its whole budget again. It keeps what it has found. */
  renew(): void {
    this.work = 0
  }

  private spend(work: number): void {
    if (this.work + work > (this.limits.budget ?? Infinity)) throw new OutOfWork()
    this.work += work
  }

  /** Finds the total if it is below `limit`. No guess splits the pile more than `ways` ways. */
  private solve(position: Position, limit: number, ways: number): Known {
    const { pile, asked } = position
    const triesLeft = (this.limits.tries ?? Infinity) - asked.length
    if (triesLeft < Math.min(pile.length, 2)) return { total: Infinity }
    if (pile.length <= 2) return { total: this.floorOf(pile, 1), guess: pile[0] }

    // Once there are tries enough to name each secret in turn, their number makes no difference.
    const key = String.fromCharCode(Math.min(triesLeft, pile.length), ...pile)
    const before = this.known.get(key)
    if (before && (before.guess !== undefined || before.total >= limit)) return before
    const known = this.compare(position, limit, ways)
    this.known.set(key, known)
    return known
  }

  private compare(position: Position, limit: number, ways: number): Known {
    const { pile } = position
    const weight = weightOf(this.space, pile)
    let best: Known = { total: limit }
    const tryEach = (prospects: Prospect[], width: number, most: number): void => {
      prospects.sort((a, b) => a.estimate - b.estimate || a.guess - b.guess)
      for (const { guess, floor } of prospects.slice(0, width)) {
        if (floor >= best.total) continue
        const total = this.follow(position, guess, best.total, most)
        if (total < best.total) best = { total, guess }
      }
    }

    // A guess that cannot be the secret makes every secret take two. Few piles need one.
    if (pile.length <= 2 * ways) {
      const ceiling = Math.min(limit, 2 * weight + 1)
      tryEach(this.survey(pile, pile, ceiling, ways).prospects, Infinity, ways)
      if (best.total <= 2 * weight) return best
    }
    const choices = this.space.choices?.(position) ?? this.everyGuess
    const { prospects, most } = this.survey(pile, choices, best.total, ways)
    tryEach(prospects, this.limits.width?.(position) ?? Infinity, most)
    return best
  }

  /** The total after a guess if it is below `limit`, or else a figure that is not. */
  private follow({ pile, asked }: Position, guess: number, limit: number, ways: number): number {
    this.spend(WORK.split * pile.length)
    const parts = split(this.space, pile, guess)
    parts.delete(this.space.found)
    // The small parts are quick to settle, and leave the large ones a tight limit.
    const rising = [...parts.values()].sort((a, b) => a.length - b.length)
    const further = [...asked, guess]
    let total = weightOf(this.space, pile)
    for (const part of rising) total += this.floorOf(part, ways)
    for (const part of rising) {
      if (total >= limit) break
      total -= this.floorOf(part, ways)
      total += this.solve({ pile: part, asked: further }, limit - total, ways).total
    }
    return total
  }

  /** The guesses whose floor is below `limit`, and the most ways that any splits the pile. */
  private survey(
    pile: Pile,
    guesses: Pile,
    limit: number,
    ways: number,
  ): { prospects: Prospect[]; most: number } {
    const table = this.tabulate(guesses)
    this.spend((pile.length + WORK.guess) * guesses.length)
    const { found, weights: all } = this.space
    const size = pile.length
    const rows = Int32Array.from(pile, (secret) => this.rowOf[secret] as number)
    const weights = Float64Array.from(pile, (secret) => all?.[secret] ?? 1)
    const weight = weightOf(this.space, pile)
    const floors = this.floorsFor(ways)
    const costs = usualCosts(this.space)
    // Counting on from a base that rises with each guess saves clearing the counts.
    const counts = new Int32Array(this.space.answers)
    const prospects: Prospect[] = []
    let most = 1
    for (let at = 0, base = 0; at < guesses.length; at++, base += size) {
      const guess = guesses[at] as number
      let floor = weight
      let estimate = weight
      let parts = 0
      for (let secret = 0; secret < size; secret++) {
        const answer = table[(rows[secret] as number) + guess] as number
        const counted = (counts[answer] as number) - base
        const rank = counted & ~(counted >> 31)
        counts[answer] = base + rank + 1
        parts += (rank - 1) >>> 31
        floor += (weights[secret] as number) * (floors[rank] as number)
        estimate += (weights[secret] as number) * (costs[rank] as number)
      }
      const hit = (counts[found] as number) > base ? (all?.[guess] ?? 1) : 0
      most = Math.max(most, parts)
      if (parts > 1 && floor - hit < limit)
        prospects.push({ guess, floor: floor - hit, estimate: estimate - hit })
    }
    return { prospects, most: Math.min(most, ways) }
  }

  private floorOf(pile: Pile, ways: number): number {
    const floors = this.floorsFor(ways)
    let total = 0
    for (let rank = 0; rank < pile.length; rank++)
      total += (this.space.weights?.[pile[rank] as number] ?? 1) * (floors[rank] as number)
    return total
  }

  /** The earliest guess by which the likeliest secret, the second and so on can be found. */
  private floorsFor(ways: number): Float64Array {
    const made = this.floors[ways]
    if (made) return made
    const floors = new Float64Array(this.secrets.length)
    for (let from = 0, room = 1, guess = 1; from < floors.length; from += room, room *= ways)
      floors.fill(guess++, from, from + room)
    return (this.floors[ways] = floors)
  }

  /** The table, with the answers to these guesses filled in. Most piles need only a few. */
  private tabulate(guesses: Pile): Uint8Array {
    const { secrets, tabulated, stride } = this
    if (!this.table) this.spend(secrets.length * stride)
    const table = (this.table ??= new Uint8Array(secrets.length * stride))
    if (this.untabulated === 0) return table
    const fresh = guesses.filter((guess) => !tabulated[guess])
    this.spend(WORK.answer * secrets.length * fresh.length)
    const { answer } = this.space
    secrets.forEach((secret, row) => {
      for (let at = 0; at < fresh.length; at++)
        table[row * stride + (fresh[at] as number)] = answer(fresh[at] as number, secret)
    })
    for (const guess of fresh) tabulated[guess] = 1
    this.untabulated -= fresh.length
    return table
  }
}
