import { message } from '#catalogue/message'
import type { ListWord } from '#contract/word-lists'
import {
  beginsEveryLineWithCapital,
  isProperName,
  withSmallInitial,
} from '../engine/words/alphabet/list-spellings'
import { isCommonWord } from '../languages/dictionary/known-words'
import { matcherOf } from '../languages/headings'
import { excerpt, offering, type Settle } from './doubts'
import type { Entry } from './table/rows'

const isGivenName = matcherOf('givenNames')

/** "March" and "march" are two words, but in a file "Café" after "café" is the same one again. */
export function areTwoWords(language: string): (one: ListWord, other: ListWord) => boolean {
  return (one, other) =>
    language === 'de' ||
    (!!one.clue && !!other.clue && one.clue.toLowerCase() !== other.clue.toLowerCase()) ||
    [one, other].some(({ word }) => isProperName(word, language) || isGivenName(word))
}

/**
 * Marking forgives a list that begins every line with a capital, except in German, where a list of
 * nouns looks just the same. There the dictionary can tell, though not "Essen" from "essen".
 */
export function askAboutCapitals(entries: Entry[], language: string, settle: Settle): Entry[] {
  if (language !== 'de') return entries
  const words = entries.flatMap(({ text, reason }) => (reason ? [] : text.trim()))
  const isSmall = (word: string): boolean =>
    isCommonWord(word.toLowerCase(), language) && !isCommonWord(word, language)
  const small = beginsEveryLineWithCapital(words) ? words.filter(isSmall) : []
  if (small.length < Math.max(2, words.length / 3)) return entries
  const chosen = settle({
    id: 'capitals',
    guess: 'keep',
    ...offering('reader.capitals', ['keep', 'nouns']),
    unsure: {
      sentence: message('reader.unsure.capitals', { word: excerpt(small[0] ?? '') }),
      instead: ['nouns'],
    },
  })
  if (chosen === 'keep') return entries
  return entries.map((entry) =>
    isSmall(entry.text.trim()) ? { ...entry, text: withSmallInitial(entry.text, language) } : entry,
  )
}
