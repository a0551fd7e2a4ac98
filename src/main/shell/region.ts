/**
 * The locale of the system's formats as a language tag. Linux keeps it apart from the language, in
 * names such as de_DE.UTF-8 or just C, and macOS adds a region of its own as in en-US@rg=plzzzz.
 */
export function regionOf(systemLocale: string, { LC_ALL, LC_NUMERIC }: NodeJS.ProcessEnv): string {
  const name = LC_ALL || LC_NUMERIC || systemLocale
  const [, language = 'en', country] =
    /^([a-z]{2,3})(?:[-_][A-Z][a-z]{3})?(?:[-_]([A-Z]{2}|\d{3}))?\b/.exec(name) ?? []
  const region = /@rg=([a-z]{2})/.exec(name)?.[1]?.toUpperCase() ?? country
  return region ? `${language}-${region}` : language
}
