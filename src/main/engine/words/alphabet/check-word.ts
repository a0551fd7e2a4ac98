import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import { LIST_LIMITS } from '#contract/word-lists'
import { hasLetter } from './letters'

/** Tidying shortens a text, but no real word shrinks to a tenth. */
const LONGEST_UNTIDY = LIST_LIMITS.wordLength * 10
const ALREADY_TIDY = /^[a-z]+$/i
const INVISIBLE = /(?!\p{Join_Control})\p{Default_Ignorable_Code_Point}/gu
/** Joiners are part of the spelling in Persian and the Indic scripts, and noise anywhere else. */
const STRAY_JOINER = /(?<![\u0600-\u0dff])\p{Join_Control}/gu
/** Text copied from a PDF has ﬁ for fi. */
const LIGATURE = /[ĳĲﬀ-ﬆ]/g
const UNPLAYABLE = /[^\p{L}\p{M}\p{N}\p{P}\p{Sm}\p{Sc}\p{Join_Control} °^]|\p{Me}|\p{M}{5}|^\p{M}/u

/** Tidies a word or phrase, or says why it cannot be played. */
export function checkWord(text: string): Result<string> {
  const trimmed = text.trim()
  if (trimmed.length > LONGEST_UNTIDY) return tooLong()
  const word = ALREADY_TIDY.test(trimmed) ? trimmed : tidy(trimmed)
  if (word === '') return refuse('empty-word', message('word.empty'))
  if (word.length > LIST_LIMITS.wordLength && [...word].length > LIST_LIMITS.wordLength)
    return tooLong()
  if (word.includes('\ufffd')) {
    return refuse('damaged-word', message('word.damaged'))
  }
  if (!hasLetter(word)) return refuse('no-letter', message('word.no-letter'))
  if (UNPLAYABLE.test(word)) {
    return refuse('odd-character', message('word.odd-character'))
  }
  return ok(word)
}

function tidy(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(STRAY_JOINER, '')
    .replace(LIGATURE, (ligature) => ligature.normalize('NFKC'))
    .normalize('NFC')
    .replace(/[‘’‚‛ʼ´`′]/g, "'")
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
}

function tooLong(): Result<never> {
  return refuse('long-word', message('word.too-long', { most: LIST_LIMITS.wordLength }))
}
