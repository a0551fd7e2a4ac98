import type { FiveRow } from '#contract/five'
import { groupBy, sum } from '../core/arrays'
import { marksFor } from '../deduction/marks'

/** Gives the next try, in keys, or nothing if it gives up. `left` are the secrets that still fit. */
export type Guesser = (rows: FiveRow[], left: readonly string[]) => string | undefined

/** How many of the secrets a guesser finds with one try, with two and so on. Index 0 is never. */
export function spreadOver(secrets: readonly string[], guesser: Guesser): number[] {
  const spread = [0]
  const count = (tries: number, found: number): number =>
    (spread[tries] = (spread[tries] ?? 0) + found)
  function visit(rows: FiveRow[], left: readonly string[]): void {
    const guess = guesser(rows, left)
    if (guess === undefined) return void count(0, left.length)
    const others = left.filter((secret) => secret !== guess)
    if (others.length < left.length) count(rows.length + 1, 1)
    const parts = groupBy(others, (secret) => marksFor(guess, secret).join())
    for (const part of parts.values())
      visit([...rows, { guess, marks: marksFor(guess, part[0] ?? '') }], part)
  }
  visit([], secrets)
  return Array.from(spread, (found) => found ?? 0)
}

/** Over the secrets that were found. */
export function averageOf(spread: number[]): number {
  const found = sum(spread.slice(1))
  return spread.reduce((sum, secrets, tries) => sum + secrets * tries, 0) / found
}
