// The Vite configurations load this file, so it imports nothing.

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
const PAIRS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second))

/** The months, days, countries, languages and capitals as a language writes them. */
export function properNames(language: string): string[] {
  const dates = (part: 'month' | 'weekday'): string[] => {
    const { format } = new Intl.DateTimeFormat(language, { [part]: 'long', timeZone: 'UTC' })
    // Thirty-one days apart, twelve dates fall in every month and on every day of the week.
    return Array.from({ length: 12 }, (_, at) => format(Date.UTC(2001, 0, 1 + at * 31)))
  }
  const named = (type: 'region' | 'language'): string[] => {
    const names = new Intl.DisplayNames(language, { type, fallback: 'none' })
    return PAIRS.flatMap((code) => names.of(code) ?? [])
  }
  const cities = Intl.supportedValuesOf('timeZone').flatMap(
    (zone) => /^(?:Europe|Asia|Africa)\/([a-z]+)$/i.exec(zone)?.[1] ?? [],
  )
  return [
    ...cities,
    ...dates('month'),
    ...dates('weekday'),
    ...named('region'),
    ...named('language'),
  ]
}
