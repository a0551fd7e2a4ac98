import { TRIES, type FiveRow } from '#contract/five'
import { byTotal, estimateGuesses, rankGuesses } from '../deduction/estimate'
import { Search } from '../deduction/search'
import { countTo, opening, thinned } from '../deduction/space'
import { answerOf, type Dictionary } from './dictionary'

// People mostly think of familiar base forms, so the computer looks among the secrets first, and
// turns to the rest of the dictionary once none of them fits.

const SEARCH = { budget: 3_000_000, width: () => 12 }
/** A larger pile is judged by a sample of this size. */
const SAMPLE = 80

/** The words in the order of how well they would sort out the pile. */
function byPromise(dictionary: Dictionary, words: number[], pile: number[]): number[] {
  const sample = [...thinned(Uint16Array.from(pile), SAMPLE)]
  const space = dictionary.spaceOf(sample, words, (word) => dictionary.weightOf(word))
  const wanted = new Set(words)
  const guesses = countTo(space.guesses).filter((at) => wanted.has(space.words[at] as number))
  return estimateGuesses(space, countTo(sample.length), guesses)
    .sort(byTotal)
    .map(({ guess }) => space.words[guess] as number)
}

/** Of the tries that are best for the secrets, it takes the one that is best for the other words. */
function amongSecrets(
  dictionary: Dictionary,
  secrets: number[],
  pile: number[],
  askable: number[],
  triesLeft: number,
): number | undefined {
  const ranked = byPromise(dictionary, secrets, pile)
  if (ranked.length <= 2) return ranked[0]
  const space = dictionary.spaceOf(ranked, byPromise(dictionary, askable, pile))
  const start = opening(space)
  const best =
    new Search(space, start.pile, { ...SEARCH, tries: triesLeft }).best(start) ??
    rankGuesses(space, start, SEARCH.budget)[0]
  return best && space.words[best.guess]
}

/** A rare word is named only when no showable word can tell any more. */
function amongOthers(
  dictionary: Dictionary,
  pile: number[],
  askable: number[],
  sayable: number[],
): number | undefined {
  const [best] = byPromise(dictionary, askable, pile)
  const tells = (guess: number): boolean =>
    pile.includes(guess) || new Set(pile.map((word) => dictionary.answer(guess, word))).size > 1
  return best !== undefined && tells(best) ? best : sayable[0]
}

function stored({ source }: Dictionary, [first, ...later]: FiveRow[]): string | undefined {
  const { strategy } = source
  if (!first) return strategy.first
  const follows = later.length === 0 && first.guess === strategy.first
  return follows ? strategy.second[answerOf(first)] : undefined
}

export interface Question {
  /** As it is written. Absent if no word that fits may be said. */
  word?: string
  /** How many words of the dictionary fit. */
  fits: number
}

/** The computer's next try after these rows, which are in keys, as the words to avoid are. */
export function nextQuestion(
  dictionary: Dictionary,
  rows: FiveRow[],
  avoid: readonly string[] = [],
): Question {
  const { source } = dictionary
  const pile = dictionary.fitting(rows, dictionary.all)
  const allowed = (word: number): boolean => !avoid.includes(dictionary.keysOf(word))
  const sayable = pile.filter(
    (word) => allowed(word) && !source.withheld.has(dictionary.keysOf(word)),
  )
  const fits = pile.length
  if (sayable.length === 0) return { fits }

  const planned = stored(dictionary, rows)
  if (planned && source.showable.has(planned) && !avoid.includes(planned))
    return { word: source.spellingOf(planned), fits }
  const askable = dictionary.showable.filter(allowed)
  const secrets = sayable.filter((word) => dictionary.secrets.has(word))
  const word =
    secrets.length > 0
      ? amongSecrets(dictionary, secrets, pile, askable, TRIES - rows.length)
      : amongOthers(dictionary, pile, askable, sayable)
  return { word: word === undefined ? word : dictionary.spellingOf(word), fits }
}
