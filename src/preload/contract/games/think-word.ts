import * as v from 'valibot'
import type { CommonView } from '../board'
import type { Span } from '../review'
import { count, id, text } from '../schemas'
import type { Tile, WordTurn } from '../words'
import { TOLD, UNDO, type GameContract } from './common'

export const LENGTHS: Span = { min: 3, max: 20 }

const thinkWordSetup = v.object({
  mode: v.literal('think-word'),
  length: count,
  /** English if absent. */
  language: v.optional(id),
})
export type ThinkWordSetup = v.InferOutput<typeof thinkWordSetup>

const thinkWordOptions = {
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

export const thinkWordContract = {
  setup: thinkWordSetup,
  options: thinkWordOptions,
  moves: [
    v.object({ type: v.literal('positions'), positions: v.pipe(v.array(count), v.maxLength(60)) }),
    UNDO,
  ],
  computerMoves: [
    TOLD,
    v.object({
      type: v.literal('ask-letter'),
      letter: text(1),
      fits: count,
      spelling: v.optional(text(60)),
    }),
  ],
  habits: [],
  types: {} as { view: ThinkWordView; figures: { thinkWord: { lives: number; lengths: Span } } },
} as const satisfies GameContract
