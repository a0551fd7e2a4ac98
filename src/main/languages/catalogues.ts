import { ENGLISH } from '#catalogue/english'
import { createTranslator, type Translator } from '#catalogue/translator'
import type { Catalogue } from '#contract/app'

const SOURCE_LOCALE = 'en-GB'

// A language has a file for each file of the English catalogue.
const FILES = Object.entries(
  import.meta.glob<Catalogue['messages']>('./*/messages/**/*.json', { import: 'default' }),
).map(([file, load]) => ({ code: file.split('/')[1] ?? '', load }))

/** Every language that the screens speak. */
export const SCREEN_LANGUAGES = [SOURCE_LOCALE, ...new Set(FILES.map(({ code }) => code))]

function languageOf(locale: string): string {
  return locale.replace(/-.*/, '')
}

/** The first of the wanted locales, such as es-MX or es-419, in whose language the screens can speak. */
export function chooseLocale(wanted: string[]): string {
  const isSpoken = (locale: string): boolean =>
    /^[a-z]{2,3}(-[A-Z]{2}|-\d{3})?$/.test(locale) &&
    SCREEN_LANGUAGES.some((spoken) => languageOf(spoken) === languageOf(locale))
  return wanted.find(isSpoken) ?? SOURCE_LOCALE
}

/** A region has only the messages that differ from its language's. */
export async function loadCatalogue(locale: string): Promise<Catalogue> {
  const files = [languageOf(locale), locale].flatMap((own) =>
    FILES.filter(({ code }) => code === own),
  )
  const parts = await Promise.all(files.map(({ load }) => load()))
  return { locale, messages: Object.assign({}, ENGLISH, ...parts) }
}

const translators = new Map<string, Promise<Translator>>()

export function translatorFor(locale: string): Promise<Translator> {
  const translator = translators.get(locale) ?? loadCatalogue(locale).then(createTranslator)
  translators.set(locale, translator)
  return translator
}
