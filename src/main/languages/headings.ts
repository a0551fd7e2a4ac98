import { plainLetters } from './dictionary/word-set'
import others from './other-headings.json' with { type: 'json' }

/** What files call things. A language's `headings.json` has a list for each, between commas. */
export type Term =
  // The columns of a word list, and then its other words.
  | 'word'
  | 'wordIfPaired'
  | 'clue'
  | 'remark'
  | 'noClue'
  | 'grammar'
  | 'period'
  | 'listTitle'
  | 'advice'
  | 'cover'
  | 'studyStep'
  | 'sameWord'
  // The columns of a register, and then what stands in them.
  | 'firstName'
  | 'lastName'
  | 'secondLastName'
  | 'name'
  | 'pupil'
  | 'group'
  | 'class'
  | 'year'
  | 'private'
  | 'role'
  | 'staff'
  | 'title'
  | 'summary'
  | 'sex'
  | 'givenNames'

type Terms = Partial<Record<Term, string>>

const FILES = import.meta.glob<Terms>('./*/headings.json', { import: 'default', eager: true })

export const TERM_LANGUAGES = Object.keys(FILES).map((file) => file.split('/')[1] as string)

/** In plain letters, with a space between words: "foreName" and "Fore_name:" are the same. */
export function asTerm(text: string): string {
  return plainLetters(text.slice(0, 100).replace(/(?<=\p{Ll})(?=\p{Lu}|\d)/gu, ' '))
    .replaceAll('ł', 'l')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
}

/** As they are written, in one language or in all. */
export function termsFor(term: Term, language?: string): string[] {
  const files: (Terms | undefined)[] = language
    ? [FILES[`./${language}/headings.json`]]
    : [...Object.values(FILES), others]
  return files.flatMap((file) => file?.[term]?.split(', ') ?? [])
}

/** Tells whether a text is one of the terms, in any language. */
export function matcherOf(term: Term): (text: string) => boolean {
  const terms = new Set(termsFor(term).map(asTerm))
  return (text) => terms.has(asTerm(text))
}

/** Tells whether one of the terms is among the words of a text. */
export function finderOf(term: Term): (text: string) => boolean {
  const pattern = new RegExp(` (${termsFor(term).map(asTerm).join('|')}) `)
  return (text) => pattern.test(` ${asTerm(text)} `)
}
