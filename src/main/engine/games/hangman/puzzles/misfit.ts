import { message, type Message } from '#catalogue/message'
import { upperCase } from '../../../words/alphabet/letters'
import type { Knowledge } from '../../../words/solver/knowledge'

/** Why a word of the right length does not fit. Undefined if it does. */
export function misfit(
  { pattern, missed, language }: Omit<Knowledge, 'lives' | 'wrongWords'>,
  keys: string,
  word: string,
): Message | undefined {
  const inBlanks = [...keys].filter((_, at) => pattern[at] === null)
  const miss = inBlanks.find((key) => missed.includes(key))
  const again = inBlanks.find((key) => pattern.includes(key))
  if (pattern.some((key, at) => key !== null && key !== keys[at]))
    return message('puzzle.word.other-letters', { word })
  if (miss) return message('puzzle.word.missed', { word, letter: upperCase(miss, language) })
  return again
    ? message('puzzle.word.would-show', { word, letter: upperCase(again, language) })
    : undefined
}
