import { shuffled, type Random } from '../../random'
import { keyboardFor, spell } from '../../words/alphabet/spelling'

export const BEGINNER_LIVES = 8
const FIRST_WRONG_KEYS = 3
const WINS_PER_KEY = 2

/** The word's own keys and a few wrong ones, which grow with the wins to the whole keyboard. */
export function beginnerKeys(
  word: string,
  language: string,
  wins: number,
  random: Random,
): string[] {
  const keyboard = keyboardFor(language, [word])
  const own = new Set(spell(word, language).map(({ key }) => key))
  const wrong = shuffled(
    keyboard.filter((key) => !own.has(key)),
    random,
  ).slice(0, FIRST_WRONG_KEYS + Math.floor(wins / WINS_PER_KEY))
  return keyboard.filter((key) => own.has(key) || wrong.includes(key))
}
