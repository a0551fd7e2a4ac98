import type { SafeRow } from '#contract/safe'
import { timesIn } from '../core/arrays'
import { marksFor } from '../deduction/marks'

export function rowFor(guess: string, secret: string, byPlace = false): SafeRow {
  const marks = marksFor(guess, secret)
  const [exact, near] = [timesIn(marks, 'here'), timesIn(marks, 'elsewhere')]
  return { guess, exact, near, ...(byPlace && { marks }) }
}

/** Whether a row would have had its answer, were this the combination. */
export function isTrueOf(secret: string, row: SafeRow): boolean {
  const { exact, near, marks } = rowFor(row.guess, secret, row.marks !== undefined)
  return exact === row.exact && near === row.near && String(marks) === String(row.marks)
}
