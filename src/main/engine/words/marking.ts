import * as v from 'valibot'
import type { LetterMark } from '#contract/progress'
import { text } from '#contract/schemas'
import { spellingsOf, withoutStressMarks } from '#contract/spellings'
import { align } from './alignment'
import { lowerCase } from './alphabet/letters'
import { acceptedSpellings } from './alphabet/list-spellings'

/** What counts as right for one entry of a list. */
export const answerKeySchema = v.object({
  spellings: v.array(text(1000)),
  /** Even a capital too many is a slip, as in German, or where the list holds March and march. */
  exact: v.boolean(),
})
export type AnswerKey = v.InferOutput<typeof answerKeySchema>

/** In other languages æ is a letter of its own. */
const AE_IS_A_LIGATURE = ['en', 'fr', 'la']

function withoutLigatures(word: string, language: string): string {
  const plain = word.replaceAll('œ', 'oe').replaceAll('Œ', 'Oe').replaceAll('ς', 'σ')
  return AE_IS_A_LIGATURE.includes(language)
    ? plain.replaceAll('æ', 'ae').replaceAll('Æ', 'Ae')
    : plain
}

/** Russian print leaves the dots off ё, so a list may. No ordinary word has two. */
function undotted(word: string): string {
  return word.replace(/ё/i, (letter) => (letter === 'ё' ? 'е' : 'Е'))
}

/** Makes the keys for the entries of one list. */
export function answerKeys(entries: string[], language: string): (entry: string) => AnswerKey {
  const loosely = (entry: string): string => undotted(lowerCase(entry, language))
  const [seen, twins] = [new Set<string>(), new Set<string>()]
  for (const form of entries.map(loosely)) (seen.has(form) ? twins : seen).add(form)
  const isAllCapitals = !entries.some((entry) => /\p{Ll}/u.test(entry))

  return (entry) => {
    if (isAllCapitals) {
      const spellings = spellingsOf(entry).flatMap((each) => [each, lowerCase(each, language)])
      return { spellings: [...new Set(spellings)], exact: false }
    }
    const exact = language === 'de' || twins.has(loosely(entry))
    return { spellings: acceptedSpellings(entry, language, entries), exact }
  }
}

function capitalsCount(spelling: string, { exact }: AnswerKey): boolean {
  return exact || /\p{Lu}/u.test(spelling)
}

/** Accents, hyphens, apostrophes and spaces count, and so do the word's own capitals. */
export function isRight(answer: string, key: AnswerKey, language: string): boolean {
  const typed = withoutStressMarks(answer)
  return key.spellings.some((spelling) => {
    const cased = capitalsCount(spelling, key) ? typed : lowerCase(typed, language)
    return [cased, key.exact ? cased : undotted(cased)].some(
      (form) => withoutLigatures(form, language) === withoutLigatures(spelling, language),
    )
  })
}

export function slipsIn(marks: LetterMark[]): LetterMark[] {
  return marks.filter(({ kind }) => kind !== 'right')
}

/** Sets a wrong answer over the spelling that it comes closest to. */
export function markSpelling(answer: string, key: AnswerKey, language: string): LetterMark[] {
  const [closest = []] = key.spellings
    .map((spelling) => align(answer, spelling, language, capitalsCount(spelling, key)))
    .sort((a, b) => slipsIn(a).length - slipsIn(b).length)
  return closest
}
