import type { FormatNumberOptions } from '@formatjs/intl'
import type { Arguments, MessageId } from '#catalogue/message'
import { createTranslator, type Translator } from '#catalogue/translator'
import { required } from './required'

let translator = $state.raw() as Translator

/** Fetches the messages of the screens' language. Whatever shows one is redrawn. */
export async function loadCatalogue(): Promise<void> {
  const catalogue = await required(window.guesswork.catalogue())
  translator = createTranslator(catalogue)
  document.documentElement.lang = catalogue.locale
}

export function currentTranslator(): Translator {
  return translator
}

export function t<Id extends MessageId>(id: Id, ...values: Arguments<Id>): string {
  return translator.t(id, ...values)
}

export function formatNumber(value: number, options?: FormatNumberOptions): string {
  return translator.intl.formatNumber(value, options)
}

/** Options side by side, as in "Birds, Easy, Strict". Those that are off are left out. */
export function formatSeries(parts: (string | false | undefined)[]): string {
  const shown = parts.filter((part) => typeof part === 'string')
  // Even Intl's narrowest list says "and" in Polish.
  return shown.join(', ')
}

/**
 * Whole sentences, one after another. Those that do not apply are left out. A heading gains a full
 * stop, or a voice would run it into what follows.
 */
export function sentences(...parts: (string | false | undefined)[]): string {
  const ended = (text: string): string => (/[.!?…:][\s"”“’»)]*$/u.test(text) ? text : `${text}.`)
  return parts.reduce<string>(
    (all, part) => (all && part ? `${ended(all)} ${part}` : all || part || ''),
    '',
  )
}
