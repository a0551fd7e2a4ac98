import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import { LIST_LIMITS, type ListWord } from '#contract/word-lists'
import { checkWord } from '../engine/words/alphabet/check-word'
import { lowerCase } from '../engine/words/alphabet/letters'
import { TOO_MANY_WORDS } from './limits'

export const SPREADSHEET_ERROR = /^#(N\/A|NAME\?|REF!|VALUE!|DIV\/0!|NUM!|NULL!|SPILL!|ERROR!)$/
/** Control characters, soft hyphens, zero-width spaces and overrides of the writing direction. */
const UNSEEN = /(?!\s)\p{Cc}|[\u00ad\u200b\u202a-\u202e\u2060-\u2069\ufeff]/gu

/** Tidies a list that the user has edited, or names the first row that cannot be saved. */
export function tidyWords(words: ListWord[], language: string): Result<ListWord[]> {
  if (words.length === 0) return refuse('no-words', message('reader.empty-list'))
  if (words.length > LIST_LIMITS.words) return refuse('too-many-words', TOO_MANY_WORDS)
  const admit = admitter(language)
  const tidied: ListWord[] = []
  for (const [index, { word, clue, picture, id }] of words.entries()) {
    const result = admit(word, clue)
    if (!result.ok)
      return refuse(
        result.error.code,
        message('list.bad-row', { row: index + 1, reason: result.error.message }),
      )
    tidied.push({ ...result.value, ...(picture && { picture }), ...(id && { id }) })
  }
  return ok(tidied)
}

/**
 * Checks the words of one list in turn, remembering them so as to refuse a repeat. `areTwoWords`
 * judges a pair that differs only in its first capital.
 */
export function admitter(
  language: string,
  areTwoWords: (one: ListWord, other: ListWord) => boolean = () => true,
): (text: string, clue?: string) => Result<ListWord> {
  const seen = new Map<string, ListWord[]>()
  return (text, rawClue) => {
    const checked = checkWord(text)
    if (!checked.ok) return checked
    const word = checked.value
    if (SPREADSHEET_ERROR.test(word)) {
      return refuse('spreadsheet-error', message('reader.skip.error'))
    }
    const clue = rawClue ? tidyText(rawClue) : ''
    if (clue.length > LIST_LIMITS.clueLength) {
      return refuse('long-clue', message('reader.skip.long-clue', { most: LIST_LIMITS.clueLength }))
    }
    const entry = clue ? { word, clue } : { word }
    const identity = lowerCase(word, language)
    const alike = seen.get(identity) ?? []
    const isOther = (other: ListWord): boolean =>
      other.word !== word && other.word.slice(1) === word.slice(1) && areTwoWords(other, entry)
    if (!alike.every(isOther))
      return refuse('repeated-word', message('reader.skip.repeat', { word }))
    seen.set(identity, [...alike, entry])
    return ok(entry)
  }
}

/** A clue or a title on one line, with nothing hidden in it. */
export function tidyText(text: string): string {
  return text
    .toWellFormed()
    .replace(UNSEEN, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/(\p{M}{8})\p{M}+/gu, '$1') // Normalising a long run of marks takes quadratic time.
    .normalize('NFC')
    .trim()
}
