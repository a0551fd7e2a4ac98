import { LIST_LIMITS } from '#contract/word-lists'
import { ALPHABETS, alphabetOf, ENGLISH, type Alphabet } from './alphabets'
import { isLatin } from './scripts'

/** English first, then the rest by name. */
export const LANGUAGES: readonly { code: string; name: string }[] = [
  ENGLISH,
  ...ALPHABETS.filter((alphabet) => alphabet !== ENGLISH).sort((a, b) =>
    a.name < b.name ? -1 : 1,
  ),
].map(({ code, name }) => ({ code, name }))

/** One piñata among twenty English words does not make a list Spanish. */
const TELLING_SHARE = 0.1
const SAMPLE_SIZE = 1000

export function isLanguage(code: string): boolean {
  return ALPHABETS.some((alphabet) => alphabet.code === code)
}

/** English, unless the letters say otherwise. */
export function guessLanguage(words: readonly string[]): string {
  const step = Math.ceil(words.length / SAMPLE_SIZE)
  const sample = words.filter((_, index) => index % step === 0).map(lettersOf)
  if (misfits(sample, ENGLISH) <= sample.length * TELLING_SHARE) return ENGLISH.code
  const counts = ALPHABETS.map((alphabet) => misfits(sample, alphabet))
  return (ALPHABETS[counts.indexOf(Math.min(...counts))] ?? ENGLISH).code
}

/** Whether the language has the letters of all but a few of the words. */
export function suitsLetters(language: string, words: readonly string[]): boolean {
  const sample = words.slice(0, SAMPLE_SIZE).map(lettersOf)
  return (
    misfits(sample, alphabetOf(language)) <=
    Math.ceil(sample.length * TELLING_SHARE) - Number(sample.length < 4)
  )
}

/** Whether most of the words are written in the language's script. */
export function suitsScript(language: string, words: readonly string[]): boolean {
  const { keys, variants = '' } = alphabetOf(language)
  const sample = words.slice(0, SAMPLE_SIZE).map(lettersOf)
  const suited = sample.filter((letters) =>
    letters.some((letter) => (keys + variants).includes(letter)),
  )
  return suited.length * 2 >= sample.length
}

/** The word's own language, unless that lacks its script: lists of Urdu words were called English. */
export function languageToPlay(word: string, language: string): string {
  const guessed = isLatin(word) || suitsScript(language, [word]) ? language : guessLanguage([word])
  return suitsScript(guessed, [word]) ? guessed : language
}

function lettersOf(word: string): string[] {
  // A dotted capital I is as sure a sign of Turkish as a dotless small one.
  const lower = word
    .slice(0, LIST_LIMITS.wordLength)
    .normalize('NFC')
    .replaceAll('İ', 'ı')
    .toLowerCase()
  return lower.match(/[\p{Ll}\p{Lo}]/gu) ?? []
}

function misfits(words: string[][], { keys, variants = '' }: Alphabet): number {
  const known = new Set(keys + variants)
  return words.filter((letters) => !letters.every((letter) => known.has(letter))).length
}
