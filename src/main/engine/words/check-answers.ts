import { ok, refuse, type Result } from '#contract/result'
import type { BoardView, WordCheck } from '#contract/round'
import { spell } from './alphabet/spelling'

function placesOf(letter: string, letters: (string | null)[]): number[] {
  return letters.flatMap((other, index) => (other === letter ? index + 1 : []))
}

function inWords(places: number[]): string {
  if (places.length === 0) return 'not in the word'
  const list = new Intl.ListFormat('en-GB').format(places.map(String))
  return `in ${places.length === 1 ? 'place' : 'places'} ${list}`
}

/** Compares the word that the player says they had with the answers that they gave. */
export function checkAnswers(view: BoardView | undefined, typed: string): Result<WordCheck> {
  if (view?.mode !== 'think-word' || view.status !== 'lost') {
    return refuse('not-asked', 'The computer is not asking for your word now.')
  }
  const letters = spell(typed.trim(), 'en').map((cell) => cell.key)
  if (letters.length === 0 || letters.includes(null)) {
    return refuse('not-a-word', 'Type your word with letters only.')
  }
  if (letters.length !== view.tiles.length) {
    return refuse(
      'bad-length',
      `Your word had ${view.tiles.length} letters, not ${letters.length}.`,
    )
  }
  const mismatches = view.history.flatMap(({ guess }) => {
    const said = inWords(placesOf(guess.toLowerCase(), view.pattern ?? []))
    const truth = inWords(placesOf(guess.toLowerCase(), letters))
    return said === truth ? [] : `You said ${guess} was ${said}, but it is ${truth}.`
  })
  return ok({ word: letters.join(''), mismatches })
}
