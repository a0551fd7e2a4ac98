import { spellingsOf } from '#contract/spellings'
import { lowerCase } from './letters'
import { properNames } from './proper-names'

const capitalised = new Map<string, Set<string>>()

/** What is right when the entry is written out. `list` is every entry of its list. */
export function acceptedSpellings(
  entry: string,
  language: string,
  list: readonly string[],
): string[] {
  const spellings = spellingsOf(entry)
  // Any German noun has a capital, so a list of them looks just the same.
  if (language === 'de' || !beginsEveryLineWithCapital(list)) return spellings
  const small = spellings
    .filter((spelling) => !isProperName(spelling, language))
    .map((spelling) => withSmallInitial(spelling, language))
  return [...new Set([...spellings, ...small])]
}

export function beginsEveryLineWithCapital(list: readonly string[]): boolean {
  return list.length > 1 && list.every((entry) => /^\P{L}*\p{Lu}/u.test(entry))
}

/** A month, day, country or language that is written with this capital. */
export function isProperName(word: string, language: string): boolean {
  const names = capitalised.get(language) ?? new Set(properNames(language))
  capitalised.set(language, names)
  return /^\p{Lu}/u.test(word) && names.has(word)
}

/** "New York" keeps its capitals, and a word that is all in capitals loses them all. */
export function withSmallInitial(word: string, language: string): string {
  const isMixed = /\p{Ll}/u.test(word) && /\p{L}.*\p{Lu}/u.test(word)
  return isMixed ? word : lowerCase(word, language)
}
