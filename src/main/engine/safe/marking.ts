import type { Mark } from '#contract/marks'
import type { SafeRow } from '#contract/safe'
import { marksFor } from '../deduction/marks'

export function rowFor(guess: string, secret: string, byPlace = false): SafeRow {
  const marks = marksFor(guess, secret)
  const count = (wanted: Mark): number => marks.filter((mark) => mark === wanted).length
  return { guess, exact: count('here'), near: count('elsewhere'), ...(byPlace && { marks }) }
}
