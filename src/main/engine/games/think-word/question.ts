import type { AskedKey } from '#contract/games/think-word'
import { alphabetOf, ENGLISH } from '../../words/alphabet/alphabets'
import { keyOf } from '../../words/alphabet/letters'
import { capital } from '../../words/alphabet/spelling'

/** What a player needs to know to answer for a key. Before the first answer, that is more. */
export function describeKey(key: string, language: string, first: boolean): AskedKey {
  const alphabet = alphabetOf(language)
  // English words with an accent are too few to trouble every player with.
  const variants = alphabet === ENGLISH ? [] : [...(alphabet.variants ?? '')]
  const extraKeys = [...alphabet.keys].filter(
    (other) => /\p{Script=Latin}/u.test(other) && !ENGLISH.keys.includes(other),
  )
  const labels = (letters: string[]): string[] => letters.map((each) => capital(each, language))
  return {
    label: capital(key, language),
    includes: labels(variants.filter((variant) => keyOf(variant, alphabet) === key)),
    apart: labels(extraKeys.filter((other) => first || keyOf(other, ENGLISH) === key)),
  }
}
