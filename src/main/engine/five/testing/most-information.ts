import type { Dictionary } from '../dictionary'
import type { Guesser } from '../self-play'

/**
 * The yardstick for the computer's guesses. It knows the secrets, may ask any showable word, and
 * takes the one whose marks tell the most, or of those one that could be the secret.
 */
export function mostInformation(dictionary: Dictionary): Guesser {
  const counts = new Uint16Array(256)
  return (_rows, left) => {
    if (left.length <= 2) return left[0]
    const pile = left.map(dictionary.source.numberOf)
    let best = { guess: 0, doubt: Infinity }
    for (const guess of [...pile, ...dictionary.showable]) {
      counts.fill(0)
      const answers = pile.map((secret) => dictionary.answer(guess, secret))
      for (const answer of answers) counts[answer] = (counts[answer] ?? 0) + 1
      const doubt = answers.reduce((sum, answer) => sum + Math.log2(counts[answer] ?? 1), 0)
      if (doubt < best.doubt - 1e-9) best = { guess, doubt }
    }
    return dictionary.keysOf(best.guess)
  }
}
