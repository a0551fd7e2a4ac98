// What the benchmark's player types in each game.
import { fiveLettersFromDisk } from '../../scripts/dictionaries/five-letters/from-disk'
import { pick, seededRandom } from '../../src/main/engine/core/random'
import * as five from '../../src/main/engine/five/testing/players'
import * as safe from '../../src/main/engine/safe/testing/players'
import { keysOf } from '../../src/main/engine/words/alphabet/spelling'

const LETTERS = 'eaoirtnslcudpmhgbfywkvxzjq'
/** Each press of a place's number moves its mark on by one. */
const PRESSED = ['absent', 'here', 'elsewhere']

/** The keys that mark the computer's try at a word. */
export function markingKeys({ question, expected, language }, word: string): string {
  const presses = (mark: string, at: number): number =>
    (PRESSED.indexOf(mark) - PRESSED.indexOf(expected[at]) + PRESSED.length) % PRESSED.length
  return five
    .marksOf(keysOf(question, language), word)
    .map((mark, at) => String(at + 1).repeat(presses(mark, at)))
    .join('')
}

export function peggingKeys({ question }, secret: string): string {
  const { exact, near } = safe.pegsFor(question, secret)
  return `${exact}${near}`
}

function numberFor({ history, possible, range }): string {
  // After a lie, the middle may have been tried already.
  const tried = new Set(history.map(({ guess }) => guess))
  let guess = Math.floor((possible.min + possible.max) / 2)
  while (tried.has(guess)) guess = (guess % range.max) + 1
  return String(guess)
}

const english = fiveLettersFromDisk('en')

/** The keys of a sensible next move, of which the last one makes it. The seed picks the player's secret. */
export async function keysFor(round, seed: number): Promise<string[]> {
  const random = seededRandom(seed)
  const { secrets } = await english
  const entered = (text: string): string[] => [...text, 'Enter']
  switch (round.mode) {
    case 'guess-number':
      return entered(numberFor(round))
    case 'think-number':
      return [round.question === 21 ? '3' : round.question < 21 ? '1' : '2']
    case 'hangman':
      return [LETTERS[round.guesses]]
    case 'think-word':
      return ['n']
    case 'spell':
      return entered(round.say)
    case 'crack-safe':
      return entered(safe.PLAYERS.careful(safe.combinationsOf(round.level), round.history, random))
    case 'think-safe':
      return entered(peggingKeys(round, pick(safe.combinationsOf(round.level), random)))
    case 'five-letters':
      return entered(pick(five.PLAYERS.careful(secrets, round.history), random))
    case 'think-five':
      return entered(markingKeys(round, pick(secrets, random)))
    default:
      throw new RangeError(`The benchmark cannot play ${round.mode}.`)
  }
}
