export type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'localService' | 'default'>

/** Offline only. eSpeak also lists each voice in a hundred disguises, named with a `+`. */
export function usableVoices<Each extends Voice>(voices: Each[]): Each[] {
  return voices.filter(({ localService, name }) => localService && !name.includes('+'))
}

function partsOf(tag: string): string[] {
  return tag.toLowerCase().split(/[-_]/)
}

/**
 * A voice of that language and never of another. The accent is the one asked for, or else one of
 * the user's own locales, or else the language's most common.
 */
export function chooseVoice<Each extends Voice>(
  voices: Each[],
  language: string,
  ownLocales: readonly string[],
): Each | undefined {
  const [base] = partsOf(language)
  const speakers = voices
    .filter(({ lang }) => partsOf(lang)[0] === base)
    .sort((a, b) => Number(b.default) - Number(a.default))
  if (speakers.length === 0) return undefined
  const common = `${base}-${new Intl.Locale(language).maximize().region}`
  const accents = [language, ...ownLocales, common].filter((tag) => partsOf(tag).length > 1)
  const matches = [...accents, base ?? ''].flatMap((tag) =>
    speakers.filter(({ lang }) => partsOf(lang).join() === partsOf(tag).join()),
  )
  return matches[0] ?? speakers[0]
}
