import type { DealContext } from '../../core/dealing'
import { shuffled } from '../../core/random'
import { keyboardFor, spell } from '../../words/alphabet/spelling'
import { drawUntil, isFit } from '../../words/barred'

export const BEGINNER_LIVES = 8
const FIRST_WRONG_KEYS = 3
const WINS_PER_KEY = 2

/** The word's own keys and a few wrong ones, which grow with the wins to the whole keyboard. */
export function beginnerKeys(
  word: string,
  language: string,
  { beginnerWins, barred, random }: DealContext,
): string[] {
  const keyboard = keyboardFor(language, [word])
  const own = new Set(spell(word, language).map(({ key }) => key))
  const others = keyboard.filter((key) => !own.has(key))
  const count = FIRST_WRONG_KEYS + Math.floor(beginnerWins / WINS_PER_KEY)
  function draw(): string[] {
    const wrong = shuffled(others, random).slice(0, count)
    return keyboard.filter((key) => own.has(key) || wrong.includes(key))
  }
  return drawUntil(draw, (row) => isFit(row, barred(language))) ?? keyboard
}
