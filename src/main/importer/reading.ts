import type { ReadingChoice, SkippedLine } from '#contract/word-lists'

/** A word as it stood in the file, not yet tidied or checked. */
export interface Entry {
  line: number
  text: string
  clue?: string
  /** Set where the format's reader already knows why this is no word. */
  reason?: SkippedLine['reason']
}

/** What every format's reader hands back. */
export interface Reading {
  entries: Entry[]
  title?: string
  language?: string
}

type Doubt = Omit<ReadingChoice, 'chosen'> & { guess: string }

/** Settles a doubt: by the user's choice if it is one of the options, or else by the guess. */
export type Settle = (doubt: Doubt) => string

/** `choices` collects each doubt that had more than one option, for the preview to show. */
export function trackDoubts(wanted: Record<string, string> = {}): {
  settle: Settle
  choices: ReadingChoice[]
} {
  const choices: ReadingChoice[] = []
  const settle: Settle = ({ guess, ...choice }) => {
    const chosen = choice.options.find(({ value }) => value === wanted[choice.id])?.value ?? guess
    if (choice.options.length > 1) choices.push({ ...choice, chosen })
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
