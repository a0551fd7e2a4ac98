// Simulated players. They share no code with the coach or the solver, not even the marking.
import { seededRandom } from '../../core/random'

export function marksOf(guess, secret) {
  return [...guess].map((letter, place) => {
    if (secret[place] === letter) return 'here'
    const spare = [...secret].filter((own, at) => own === letter && guess[at] !== letter).length
    const earlier = [...guess].filter(
      (own, at) => at < place && own === letter && secret[at] !== letter,
    ).length
    return earlier < spare ? 'elsewhere' : 'absent'
  })
}

export function fits(word, rows) {
  return rows.every(({ guess, marks }) => String(marksOf(guess, word)) === String(marks))
}

/** Minds every row, but for the marks that `minds` passes over. */
function fitsLoosely(word, rows, minds) {
  return rows.every(({ guess, marks }) =>
    marks.every((mark, place) => {
      const letter = guess[place]
      if (mark === 'here') return word[place] === letter
      if (mark === 'elsewhere')
        return word.includes(letter) && (!minds.places || word[place] !== letter)
      const found = marks.some((other, at) => other !== 'absent' && guess[at] === letter)
      return found || !minds.absent || !word.includes(letter)
    }),
  )
}

function sizeOfWorstGroup(guess, left) {
  const groups = {}
  for (const word of left) {
    const marks = String(marksOf(guess, word))
    groups[marks] = (groups[marks] ?? 0) + 1
  }
  return Math.max(...Object.values(groups))
}

/** Each takes the words that they know and the rows so far, and gives the words they might try. */
export const PLAYERS = {
  careful: (words, rows) => words.filter((word) => fits(word, rows)),
  forgetsAbsent: (words, rows) => words.filter((word) => fitsLoosely(word, rows, { places: true })),
  forgetsPlaces: (words, rows) => words.filter((word) => fitsLoosely(word, rows, { absent: true })),
  /** Careful, and ready to spend a try on telling a few words apart. */
  prober(words, rows) {
    const left = PLAYERS.careful(words, rows)
    if (left.length < 3 || left.length > 20 || rows.length === 5) return left
    const tries = [...left, ...words]
    const worst = tries.map((guess) => sizeOfWorstGroup(guess, left))
    return [tries[worst.indexOf(Math.min(...worst))]]
  },
  blind: (words) => words,
}

export function triesOf(player, words, secret, seed, first = []) {
  const random = seededRandom(seed)
  const rows = first.map((guess) => ({ guess, marks: marksOf(guess, secret) }))
  while (rows.length < 6 && rows.at(-1)?.guess !== secret) {
    const options = player(words, rows).filter((word) => !rows.some(({ guess }) => guess === word))
    const guess = options[random(options.length)]
    rows.push({ guess, marks: marksOf(guess, secret) })
  }
  return rows.map(({ guess }) => guess)
}
