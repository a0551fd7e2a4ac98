import * as v from 'valibot'
import type { CommonView } from '../board'
import type { Span } from '../review'
import { count } from '../schemas'
import type { Tile, WordTurn } from '../words'

export const LENGTHS: Span = { min: 3, max: 20 }

export const thinkWordSetup = v.object({ mode: v.literal('think-word'), length: count })
export type ThinkWordSetup = v.InferOutput<typeof thinkWordSetup>

export const thinkWordOptions = {
  wordLength: v.optional(v.pipe(count, v.minValue(LENGTHS.min), v.maxValue(LENGTHS.max)), 6),
}

export interface ThinkWordView extends CommonView<'think-word'> {
  tiles: Tile[]
  history: WordTurn[]
  fits: number
}
