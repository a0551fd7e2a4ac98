import { LIST_LIMITS } from '#contract/word-lists'
import { Unreadable } from './unreadable'

export const MEGABYTE = 1024 * 1024

export const READING_LIMITS = {
  /** Words and skipped lines together, which keeps a preview small enough to send and show. */
  entries: LIST_LIMITS.words * 2,
  unpackedBytes: 32 * MEGABYTE,
  sheetCells: 2_000_000,
  xmlDepth: 32,
} as const

export const TOO_MANY_WORDS = `A list can have up to ${LIST_LIMITS.words / 1000},000 words. Split this one into smaller lists.`

export function checkEntryCount(count: number): void {
  if (count > READING_LIMITS.entries) throw new Unreadable('too-many-words', TOO_MANY_WORDS)
}
