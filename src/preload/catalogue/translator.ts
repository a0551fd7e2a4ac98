import { createIntl, type IntlShape } from '@formatjs/intl'
import type { Catalogue } from '../contract/app'
import { isMessage, type Arguments, type Message, type MessageId, type Values } from './message'
import { isNumeral, writeNumeral } from './numeral'

/** A stretch of a sentence, which a message marks as bold with `<b>`. */
export type Run = string | { bold: string }

export interface Translator {
  /** Numbers, dates and lists in the same language. */
  readonly intl: IntlShape<Run>
  t<Id extends MessageId>(id: Id, ...values: Arguments<Id>): string
  write(message: Message): string
  runs(message: Message): Run[]
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/

/** Keeps a Hebrew name from turning the sentence around it. */
function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text
}

export function createTranslator({ locale, messages }: Catalogue): Translator {
  const intl = createIntl<Run>({
    locale,
    messages,
    onError(error) {
      throw error
    },
  })

  function fill(value: Values[string]): string | number {
    if (typeof value === 'number') return value
    if (typeof value === 'string') return isolated(value)
    if (isNumeral(value)) return writeNumeral(intl, value)
    return isMessage(value)
      ? write(value)
      : intl.formatList(value.map((item) => String(fill(item))))
  }

  function runs({ messageId, values = {} }: Message): Run[] {
    const filled = Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, fill(value)]),
    )
    const b = (parts: Run[]): Run => ({ bold: parts.join('') })
    if (!Object.values(values).some(isNumeral)) {
      return [intl.formatMessage({ id: messageId }, { ...filled, b })].flat()
    }
    // ICU has no fractions, so a numeral goes into its argument as text.
    const pattern = String(messages[messageId]).replace(/\{(\w+), *number\}/g, (whole, name) =>
      isNumeral(values[name]) ? `{${name}}` : whole,
    )
    return [intl.formatters.getMessageFormat(pattern, locale).format<Run>({ ...filled, b })].flat()
  }

  function write(message: Message): string {
    if (message.messageId === 'verbatim') return String(message.values?.text)
    return runs(message)
      .map((run) => (typeof run === 'string' ? run : run.bold))
      .join('')
  }

  return {
    intl,
    runs,
    write,
    t: (messageId, ...[values]) => write({ messageId, values: values as Values | undefined }),
  }
}

/** A copy of an answer or an event, with each message in it written out. */
export function writeAll<Value>(translator: Translator, value: Value): Value
export function writeAll(translator: Translator, value: unknown): unknown {
  if (typeof value !== 'object') return value
  if (isMessage(value)) return translator.write(value)
  if (Array.isArray(value)) return value.map((item) => writeAll(translator, item))
  if (Object.prototype.toString.call(value) !== '[object Object]') return value
  const copy: Record<string, unknown> = { ...(value as object) }
  for (const key in copy) copy[key] = writeAll(translator, copy[key])
  return copy
}
