import { readFileSync } from 'node:fs'
import { packageFile } from '../recipe'

/** Half of the words of this rank come readily to mind. Commoner ones gain little more. */
const FAMILIAR_RANK = 3000
/** A word that is in no list is taken to have this rank. */
const UNLISTED_RANK = 150_000
/** Writing says less than speech about which words people think of. */
const LATER_LIST_SHARE = 1 / 4
/** Players think of "jump" far more often than of "jumps" or "jumped". */
export const INFLECTED_SHARE = 1 / 8

/** Reads a list with a word on each line, or a JSON list of words or of entries with a `word`. */
export function readList(name: string): string[] {
  const text = readFileSync(packageFile(name), 'utf8')
  if (!name.endsWith('.json')) return text.split(/\r?\n/)
  const entries = JSON.parse(text) as (string | { word: string })[]
  return entries.map((entry) => (typeof entry === 'string' ? entry : entry.word))
}

/** By Zipf's law, from the ranks. The uses of each form also count for its stems. */
export function countUses(
  lists: string[][],
  stemsOf: (word: string) => string[],
): Map<string, number> {
  const uses = new Map<string, number>()
  const count = (word: string, more: number): unknown =>
    uses.set(word, (uses.get(word) ?? 0) + more)
  lists.forEach((list, place) => {
    list.forEach((word, rank) => {
      const own = (place === 0 ? 1 : LATER_LIST_SHARE) / (rank + 1)
      count(word, own)
      const stems = stemsOf(word).filter((stem) => stem !== word)
      for (const stem of stems) count(stem, own / stems.length)
    })
  })
  return uses
}

/** The chance that a word with so many uses is an everyday one. Other `evidence` scales the odds. */
export function familiarity(uses = 0, evidence = 1): number {
  const odds = (uses + 1 / UNLISTED_RANK) * FAMILIAR_RANK * evidence
  return odds / (1 + odds)
}

/** Whole numbers add up exactly, so that a tie in the search stays a tie. */
export function wholeWeight(weight: number): number {
  return Math.ceil(weight * 1000)
}
