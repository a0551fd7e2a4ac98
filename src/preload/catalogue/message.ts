import type { GetICUArgs } from '@schummar/icu-type-parser'
import type { ENGLISH } from './english'
import type { Numeral } from './numeral'

export type MessageId = keyof typeof ENGLISH

/** What fills a plain `{argument}`. An array is written as a list: "A, B and C". */
export type Filler = string | Message | readonly (string | Message)[]

export type Values = Record<string, Filler | number | Numeral>

/** A sentence or caption that has no language yet. It is plain data, so it can cross threads. */
export interface Message {
  messageId: MessageId
  values?: Values
}

// A number fits only `{count, number}` or a plural, so that none escapes its language's digits.
type ValuesOf<Id extends MessageId> = GetICUArgs<
  (typeof ENGLISH)[Id],
  { ICUArgument: Filler; ICUNumberArgument: number | Numeral; ICUDateArgument: number }
>

/** The values that a message needs, read from its English text by the type checker. */
export type Arguments<Id extends MessageId> = keyof ValuesOf<Id> extends never
  ? []
  : [values: ValuesOf<Id>]

export function message<Id extends MessageId>(messageId: Id, ...[values]: Arguments<Id>): Message {
  return values ? { messageId, values: values as Values } : { messageId }
}

/** A user's own text, where a message is expected. */
export function verbatim(text: string): Message {
  return message('verbatim', { text })
}

export function isMessage(value: unknown): value is Message {
  return typeof value === 'object' && value !== null && 'messageId' in value
}
