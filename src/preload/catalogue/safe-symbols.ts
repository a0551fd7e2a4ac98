import type { SafeLevel } from '../contract/safe'
import { message, verbatim, type Message } from './message'

/** In the order of their keys, from 1. */
export const SHAPES = ['star', 'moon', 'heart', 'leaf', 'drop', 'bell', 'gem', 'flower'] as const
export type Shape = (typeof SHAPES)[number]

/** Undefined where the symbols are plain digits. */
export function shapeOf(level: SafeLevel, symbol: string): Shape | undefined {
  return level === 'digits' ? undefined : SHAPES[Number(symbol) - 1]
}

export function symbolName(level: SafeLevel, symbol: string): Message {
  const shape = shapeOf(level, symbol)
  return shape ? message(`safe.name.${shape}`) : verbatim(symbol)
}

/** A symbol as the object of a sentence, for which most languages change it or add an article. */
export function symbolAsObject(level: SafeLevel, symbol: string): Message {
  const shape = shapeOf(level, symbol)
  return shape ? message(`safe.object.${shape}`) : message('safe.object.digit', { digit: symbol })
}
