import type { FiveRow } from '#contract/five'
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
    const parts = new Map<string, string[]>()
    for (const secret of left) {
      const marks = marksFor(guess, secret).join()
      if (secret === guess) count(rows.length + 1, 1)
      else parts.set(marks, [...(parts.get(marks) ?? []), secret])
    }
    for (const part of parts.values())
      visit([...rows, { guess, marks: marksFor(guess, part[0] ?? '') }], part)
  }
  visit([], secrets)
  return Array.from(spread, (found) => found ?? 0)
}

/** Over the secrets that were found. */
export function averageOf(spread: number[]): number {
  const found = spread.slice(1).reduce((sum, secrets) => sum + secrets, 0)
  return spread.reduce((sum, secrets, tries) => sum + secrets * tries, 0) / found
}
