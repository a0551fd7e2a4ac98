import * as v from 'valibot'
import { CUES, SCAFFOLDS } from '#contract/progress'
import { count, id, moment, text } from '#contract/schemas'
import { hashOf } from '../saved-file'
import { rowId } from './fields'

export const listWord = v.object({
  word: v.string(),
  clue: v.optional(v.string()),
  picture: v.optional(id),
  id: v.optional(v.string()),
})

export const listRow = v.object({
  id,
  name: v.string(),
  language: id,
  at: moment,
  words: v.pipe(v.array(listWord), v.nonEmpty()),
})
export type ListRow = v.InferOutput<typeof listRow>

export const listIndexRow = v.object({ ...v.omit(listRow, ['words']).entries, size: count })
export type ListIndexRow = v.InferOutput<typeof listIndexRow>

/** Stands for a list within a row's id. A list's own id may be long, or hold a slash. */
export function listKey(listId: string): string {
  return hashOf(listId)
}

/** One round with a word of a list. Its id is `player/list key/round`. Each answer in a test is one too. */
export const tryRow = v.object({
  id: rowId,
  list: id,
  word: v.string(),
  at: moment,
  /** By these its true place and date are told: see `Stamped`. */
  computer: v.optional(id),
  order: v.optional(count),
  since: v.optional(moment),
  received: v.optional(moment),
  mode: id,
  step: v.picklist(SCAFFOLDS),
  right: v.boolean(),
  helped: v.boolean(),
  misspellings: v.array(text(1000)),
  cue: v.optional(v.picklist(CUES)),
  typed: v.optional(text(1000)),
  test: v.optional(v.object({ sitting: id, go: count, place: count, size: count })),
})

/** A player's place in a list. Its id is `player/list key`. */
export const deckRow = v.object({
  id: rowId,
  at: v.optional(moment),
  dealt: v.array(v.string()),
  waiting: v.array(v.string()),
})

export const dealtRow = v.object({ id, pass: count })

/** A word that has beaten the computer, as its keys. */
export const rememberedRow = v.object({ id, language: id, word: id })
