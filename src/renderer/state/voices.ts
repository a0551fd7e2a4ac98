import type { Pace } from '#contract/voice'

export type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'localService' | 'default'>

/** Windows has only whole steps, and plays every rate from 0.8 to 1.25 as 1. */
export const RATES: Record<Pace, number> = { slow: 0.6, steady: 0.79, normal: 1, quick: 1.3 }

// macOS lists its joke voices and its oldest synthesisers among the others, by name. The jokes are
// all American, and most are named in the system's language, so the usual American voices are named too.
const ODD =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox|Fred|Junior|Kathy|Ralph|Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley)( \(|$)/
const USUAL = /^(Samantha|Alex|Allison|Ava|Susan|Tom)( \(|$)/

/** Offline only. eSpeak also lists each voice in a hundred disguises, named with a `+`. */
export function usableVoices<Each extends Voice>(voices: Each[]): Each[] {
  return voices.filter(({ localService, name }) => localService && !name.includes('+'))
}

function tagOf(locale: string): string {
  return locale.toLowerCase().replaceAll('_', '-')
}

export function baseLanguage(locale: string): string {
  return tagOf(locale).replace(/-.*/, '')
}

/**
 * The voices of a language and never of another, the most fitting first. That is an ordinary voice,
 * with the accent asked for, or else that of one of the user's own locales, or else the most common.
 */
export function voicesFor<Each extends Voice>(
  voices: Each[],
  language: string,
  ownLocales: readonly string[],
): Each[] {
  const base = baseLanguage(language)
  const common = `${base}-${new Intl.Locale(language).maximize().region}`
  const regional = [language, ...ownLocales, common].map(tagOf).filter((tag) => tag.includes('-'))
  const accents = [...regional, base]
  const rankings: ((voice: Each) => number | boolean)[] = [
    ({ name }) => ODD.test(name),
    ({ lang }) => [...accents, tagOf(lang)].indexOf(tagOf(lang)),
    (voice) => !voice.default,
    ({ name }) => !USUAL.test(name),
  ]
  return voices
    .filter(({ lang }) => baseLanguage(lang) === base)
    .sort((a, b) => rankings.map((rank) => Number(rank(a)) - Number(rank(b))).find(Boolean) ?? 0)
}
