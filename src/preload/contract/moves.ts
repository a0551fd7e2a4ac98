import * as v from 'valibot'
import { count, text } from './schemas'

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('guess'), text: text(1000) }),
  v.object({ type: v.literal('answer'), answer: v.picklist(['higher', 'lower', 'correct']) }),
  v.object({ type: v.literal('positions'), positions: v.pipe(v.array(count), v.maxLength(60)) }),
  v.object({ type: v.literal('undo') }),
  v.object({ type: v.literal('clue') }),
  v.object({ type: v.literal('hint') }),
  v.object({ type: v.literal('give-up') }),
])
export type Move = v.InferOutput<typeof moveSchema>
