import { message, type Message } from '#catalogue/message'
import type { ThinkWordView } from '#contract/modes/think-word'
import { ok, refuse, type Result } from '#contract/result'
import type { WordCheck } from '#contract/round'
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
  if (view.status !== 'lost') return refuse('not-asked', message('think-word.not-asked'))
  const letters = spell(typed.trim(), 'en').map((cell) => cell.key)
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
  const mismatches = view.history.flatMap(({ guess }) => {
    const said = placesOf(guess.toLowerCase(), view.pattern ?? [])
    const truth = placesOf(guess.toLowerCase(), letters)
    return said.join() === truth.join() ? [] : mismatch(guess, said, truth)
  })
  return ok({ word: letters.join(''), mismatches })
}
