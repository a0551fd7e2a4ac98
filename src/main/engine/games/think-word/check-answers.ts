import { message, type Message } from '#catalogue/message'
import type { ThinkWordView } from '#contract/games/think-word'
import { ok, refuse, type Result } from '#contract/result'
import type { WordCheck } from '#contract/round'
import { alphabetOf } from '../../words/alphabet/alphabets'
import { upperCase } from '../../words/alphabet/letters'
import { spell } from '../../words/alphabet/spelling'

function placesOf(letter: string, letters: (string | null)[]): string[] {
  return letters.flatMap((other, index) => (other === letter ? String(index + 1) : []))
}

function mismatch(letter: string, said: string[], places: string[]): Message {
  const count = places.length
  if (said.length === 0) return message('think-word.said-absent', { letter, count, places })
  if (count === 0)
    return message('think-word.said-present', { letter, count: said.length, places: said })
  return message('think-word.said-elsewhere', {
    letter,
    saidCount: said.length,
    said,
    count,
    places,
  })
}

/** Compares the word that the player says they had with the answers that they gave. */
export function checkAnswers(view: ThinkWordView, typed: string): Result<WordCheck> {
  if (view.status !== 'lost') return refuse('not-asked', message('tell.not-asked'))
  const { language } = view
  const cells = spell(typed.trim(), language)
  const letters = cells.map(({ key }) => key)
  if (letters.length === 0 || letters.includes(null)) {
    return refuse('not-a-word', message('think-word.not-a-word'))
  }
  const { length } = view.tiles
  if (letters.length !== length) {
    return refuse(
      'bad-length',
      message('think-word.other-length', { length, typed: letters.length }),
    )
  }
  const labelsOf = (keys: (string | null)[]): (string | null)[] =>
    keys.map((key) => key && upperCase(key, language))
  const mismatches = view.history.flatMap(({ guess }) => {
    const said = placesOf(guess, labelsOf(view.pattern ?? []))
    const truth = placesOf(guess, labelsOf(letters))
    return said.join() === truth.join() ? [] : mismatch(guess, said, truth)
  })
  const canBeAsked = letters.every((key) => key && alphabetOf(language).keys.includes(key))
  const word = cells.map(({ letter }) => letter).join('')
  return ok({ word, language, mismatches, remembered: canBeAsked && mismatches.length === 0 })
}
