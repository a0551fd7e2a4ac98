import { message, type Message, type MessageId } from '#catalogue/message'
import type { Question, ReadingChoice } from '#contract/word-lists'

export type Option = ReadingChoice['options'][number]

/** Why a guess may well be wrong, and the other answers that are likely. */
export interface Misgiving {
  sentence: Message
  instead: string[]
}

interface Doubt extends Omit<ReadingChoice, 'chosen'> {
  guess: string
  /** Makes an option of an answer that is not on offer, where there are too many to list. */
  other?: (value: string) => Option | undefined
  unsure?: Misgiving | false
}

type ValueUnder<Label extends string, Id = MessageId> = Id extends `${Label}.${infer Value}`
  ? Value
  : never

/** The label and options of a doubt whose answers have their messages under the label's id. */
export function offering<Label extends MessageId>(
  label: Label,
  values: readonly ValueUnder<Label>[],
): Pick<Doubt, 'label' | 'options'> {
  return {
    label: { messageId: label },
    options: values.map((value) => ({
      value,
      label: { messageId: `${label}.${value}` as MessageId },
    })),
  }
}

/** Settles a doubt: by the user's choice if it is one of the options, or else by the guess. */
export type Settle = (doubt: Doubt) => string

/**
 * `choices` collects each doubt that had more than one answer, for the preview to show, and
 * `questions` those that the user should look at and has not answered.
 */
export function trackDoubts(wanted: Record<string, string> = {}): {
  settle: Settle
  choices: ReadingChoice[]
  questions: Question[]
} {
  const choices: ReadingChoice[] = []
  const questions: Question[] = []
  const settle: Settle = ({ id, label, guess, options: listed, other, unsure }) => {
    const answer = wanted[id]
    const isListed = listed.some(({ value }) => value === answer)
    const added = answer === undefined || isListed ? undefined : other?.(answer)
    const options = added ? [...listed, added] : listed
    const chosen = options.find(({ value }) => value === answer)?.value ?? guess
    if (options.length > 1 || other) choices.push({ id, label, options, chosen })
    if (unsure && chosen !== answer) {
      const instead = [...new Set(unsure.instead)].flatMap(
        (wanted) => options.find(({ value }) => value === wanted) ?? [],
      )
      const answers = [{ value: guess, label: message('reader.unsure.right') }, ...instead].map(
        ({ value, label }) => ({ label, change: { choices: { [id]: value } } }),
      )
      questions.push({ unsure: unsure.sentence, answers })
    }
    return chosen
  }
  return { settle, choices, questions }
}

const EXCERPT_LENGTH = 30

/** The start of a text, short enough for a label. */
export function excerpt(text: string): string {
  const trimmed = text.trim()
  const start = trimmed.slice(0, EXCERPT_LENGTH).toWellFormed().replace(/\s+/g, ' ')
  return trimmed.length > EXCERPT_LENGTH ? `${start}…` : start
}
