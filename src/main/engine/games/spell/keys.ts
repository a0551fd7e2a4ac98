import type { Key } from '#contract/words'
import { alphabetOf } from '../../words/alphabet/alphabets'
import { lowerCase } from '../../words/alphabet/letters'

/** A list in Chinese has more signs than a keyboard has room for. */
const MOST_EXTRA_KEYS = 28

/** Accented letters come as a set, and the rest from the whole list, so that none is a giveaway. */
export function extraKeysFor(word: string, characters: string, language: string): string {
  const { keys, variants = '' } = alphabetOf(language)
  const needed = [...lowerCase(word + characters, language)].filter((key) => !keys.includes(key))
  const accented = needed.some((key) => variants.includes(key)) ? variants : ''
  const own = [...lowerCase(word, language)].filter((key) => !keys.includes(key))
  const others = [...new Set([...accented, ...needed])].slice(0, MOST_EXTRA_KEYS)
  return [...new Set([...own, ...others])].sort(new Intl.Collator(language).compare).join('')
}

export function keysFor(language: string, extraKeys: string): Key[] {
  return [...alphabetOf(language).keys, ...extraKeys].map((key) => ({
    key,
    label: key,
    state: 'unused',
  }))
}
