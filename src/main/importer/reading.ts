import type { Message } from '#catalogue/message'
import type { ReadingChoice } from '#contract/word-lists'
import type { Row } from './table/rows'

/** A word as it stood in the file, not yet tidied or checked. */
export interface Entry {
  row: Row
  text: string
  clue?: string
  /** The heading that it stands under. */
  part?: string
  /** Set where it is known already why this is no word. */
  reason?: Message
}

export type Option = ReadingChoice['options'][number]

interface Doubt extends Omit<ReadingChoice, 'chosen'> {
  guess: string
  /** Makes an option of an answer that is not on offer, where there are too many to list. */
  other?: (value: string) => Option | undefined
}

/** Settles a doubt: by the user's choice if it is one of the options, or else by the guess. */
export type Settle = (doubt: Doubt) => string

/** `choices` collects each doubt that had more than one answer, for the preview to show. */
export function trackDoubts(wanted: Record<string, string> = {}): {
  settle: Settle
  choices: ReadingChoice[]
} {
  const choices: ReadingChoice[] = []
  const settle: Settle = ({ id, label, guess, options: listed, other }) => {
    const answer = wanted[id]
    const isListed = listed.some(({ value }) => value === answer)
    const added = answer === undefined || isListed ? undefined : other?.(answer)
    const options = added ? [...listed, added] : listed
    const chosen = options.find(({ value }) => value === answer)?.value ?? guess
    if (options.length > 1 || other) choices.push({ id, label, options, chosen })
    return chosen
  }
  return { settle, choices }
}

const EXCERPT_LENGTH = 30

/** The start of a text, short enough for a label. */
export function excerpt(text: string): string {
  const trimmed = text.trim()
  const start = trimmed.slice(0, EXCERPT_LENGTH).toWellFormed().replace(/\s+/g, ' ')
  return trimmed.length > EXCERPT_LENGTH ? `${start}…` : start
}
