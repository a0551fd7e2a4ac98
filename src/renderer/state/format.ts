import { MINUS, writeNumeral } from '#catalogue/numeral'
import { numeralAt, type Range } from '#contract/range'
import { currentTranslator, formatNumber, t } from './text.svelte'

export function formatSecret(secret: number | string | undefined): string {
  return typeof secret === 'number'
    ? writeNumeral(currentTranslator().intl, secret)
    : (secret ?? '')
}

/** The number that lies so many of a range's steps from zero. */
export function formatAt(range: Pick<Range, 'step'>, steps: number): string {
  return writeNumeral(currentTranslator().intl, numeralAt(range, steps))
}

/** The keys besides digits with which numbers are typed. */
export function numberSigns(): Record<'minus' | 'mark' | 'bar', { sign: string; name: string }> {
  return {
    minus: { sign: MINUS, name: t('numbers.minus') },
    mark: { sign: formatNumber(0.5).charAt(1), name: t('numbers.decimal-mark') },
    bar: { sign: '/', name: t('numbers.fraction-bar') },
  }
}

export function formatClock(seconds: number): string {
  const minutes = formatNumber(Math.floor(seconds / 60))
  return `${minutes}:${formatNumber(seconds % 60, { minimumIntegerDigits: 2 })}`
}

export function formatDuration(ms: number): string {
  if (ms >= 59_950) return formatClock(Math.round(ms / 1000))
  return formatNumber(ms / 1000, {
    style: 'unit',
    unit: 'second',
    unitDisplay: 'narrow',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  })
}

export function formatDate(moment: string): string {
  return currentTranslator().intl.formatDate(moment, { dateStyle: 'medium' })
}

/** From one calendar day or month, such as 2026-12-25 or 2026-12, to another, in any time zone. */
export function formatPeriods(first: string, last: string): string {
  const day = first.length > 'YYYY-MM'.length ? 'numeric' : undefined
  return currentTranslator().intl.formatDateTimeRange(new Date(first), new Date(last), {
    day,
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  })
}

export function formatPeriod(period: string): string {
  return formatPeriods(period, period)
}

export function formatOdds(chance: number): string {
  if (chance < 0.001) return t('format.one-in', { count: Math.round(1 / chance) })
  return formatNumber(chance, { style: 'percent', maximumFractionDigits: 1 })
}

/** A language's name as it stands in a list, in the language of the screens. */
export function formatLanguage(code: string): string {
  // Chromium leaves this one name out of its data.
  if (code === 'nds') return t('editor.low-german')
  const { intl } = currentTranslator()
  const name = intl.formatDisplayName(code, { type: 'language' }) ?? code
  return name.charAt(0).toLocaleUpperCase(intl.locale) + name.slice(1)
}

export function listLanguages(codes: string[]): { code: string; name: string }[] {
  return codes
    .map((code) => ({ code, name: formatLanguage(code) }))
    .sort((a, b) => a.name.localeCompare(b.name, currentTranslator().intl.locale))
}

/** The name of the words' language, unless it is that of the screens. */
export function formatForeignLanguage(code = 'en'): string | undefined {
  return currentTranslator().intl.locale.startsWith(code) ? undefined : formatLanguage(code)
}

/** In capitals, but for ß, which has none of one letter that a child would know. */
export function capitals(text: string, language = 'en'): string {
  return text.replace(/./gsu, (letter) => {
    const capital = letter.toLocaleUpperCase(language)
    return capital.length === letter.length ? capital : letter
  })
}

/** The alphabet of the screens' language, in lower case. */
export function screenLetters(): string[] {
  return [...new Set(t('field.letters').match(/\p{Ll}/gu))]
}

/** Initials as a field starts with them. A score that nobody signed has question marks. */
export function editableInitials(initials = ''): string {
  return initials.replaceAll('?', '')
}
