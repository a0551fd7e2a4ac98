import * as v from 'valibot'
import type { CommonView } from '../board'
import type { Span } from '../review'
import { count, id } from '../schemas'
import type { Tile, WordTurn } from '../words'

export const LENGTHS: Span = { min: 3, max: 20 }

export const thinkWordSetup = v.object({
  mode: v.literal('think-word'),
  length: count,
  /** English if absent. */
  language: v.optional(id),
})
export type ThinkWordSetup = v.InferOutput<typeof thinkWordSetup>

export const thinkWordOptions = {
  wordLength: v.optional(v.pipe(count, v.minValue(LENGTHS.min), v.maxValue(LENGTHS.max)), 6),
}

/** The key that the computer asks about. Letters are as they are shown. */
export interface AskedKey {
  label: string
  /** Accented forms that count as this letter, such as É for E in French. */
  includes: string[]
  /** Letters that are keys of their own, though they may not look it, such as Ñ in Spanish. */
  apart: string[]
}

export interface ThinkWordView extends CommonView<'think-word'> {
  language: string
  asked?: AskedKey
  tiles: Tile[]
  history: WordTurn[]
  fits: number
}
