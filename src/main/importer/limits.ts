import { message } from '#catalogue/message'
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

export const TOO_MANY_WORDS = message('reader.too-many-words', { most: LIST_LIMITS.words })

export function checkEntryCount(count: number): void {
  if (count > READING_LIMITS.entries) throw new Unreadable('too-many-words', TOO_MANY_WORDS)
}
