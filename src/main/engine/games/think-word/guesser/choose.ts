import { filledWith, type Knowledge } from '../../../words/solver/knowledge'
import { askedLetters, letterAt, lettersOutside } from '../../../words/solver/letters'
import type { Lexicon } from '../../../words/solver/lexicon'
import { riskOfLetter, startSearch, type Position } from '../../../words/solver/risk-search'
import {
  fitting,
  hitWeights,
  weightOf,
  type Candidates,
  type WordIndex,
} from '../../../words/solver/word-index'
import { withRemembered } from './remembered'
import { unknownMisses } from './unknown-words'

/** How much searching one move may do, in words looked at. */
const MOVE_WORK = 200_000
const WIDTHS = [1, 2, 3, 4, 6, 9, Infinity]
/** The move itself is chosen from this many more letters than the moves after it. */
const EXTRA_FIRST_LETTERS = 4
/** Roughly the chance of winning that a miss costs when the word is not in the dictionary. */
const UNKNOWN_MISS_COST = 0.2
/** Among letters that win as often, this prefers the one that misses least. */
const KNOWN_MISS_COST = 0.005

export interface Choice {
  letter: string
  /** How many known words still fit. */
  fits: number
  /** How the word is written, should this letter fill every blank. Left out if that is plain. */
  spelling?: string
}

/**
 * The letter with the best chance of winning. `remembered` are words that have won before. An
 * `unfit` key is asked only if it completes a word of the dictionary, as German "dick" is.
 */
export function chooseLetter(
  dictionary: Lexicon,
  knowledge: Knowledge,
  remembered: readonly string[] = [],
  unfit: readonly string[] = [],
): Choice {
  const lexicon = withRemembered(dictionary, knowledge, remembered)
  const candidates = fitting(lexicon.index(knowledge.pattern.length), knowledge)
  const avoided = unfit.filter((key) => !dictionary.weightOf(filledWith(key, knowledge).join('')))
  const opening = lexicon.openings[openingKey(knowledge)]
  const letter =
    opening && !avoided.includes(opening)
      ? opening
      : searchLetter(lexicon, knowledge, candidates, MOVE_WORK, avoided)
  const filled = filledWith(letter, knowledge).join('')
  const spelling = lexicon.spellingOf(filled)
  return { letter, fits: candidates.length, ...(spelling !== filled && { spelling }) }
}

export function openingKey({ pattern, missed, wrongWords, lives }: Knowledge): string {
  const shown = pattern.map((known) => known ?? '_').join('')
  return [shown, lives, missed.toSorted().join(''), ...wrongWords].join(' ').trimEnd()
}

/** Searches ever more widely until the search is complete or `work` is spent. */
export function searchLetter(
  lexicon: Lexicon,
  knowledge: Knowledge,
  candidates: Candidates,
  work: number,
  avoided: readonly string[] = [],
): string {
  const wordIndex = lexicon.index(knowledge.pattern.length)
  const position = {
    candidates,
    asked: askedLetters(lexicon.letters, knowledge),
    lives: knowledge.lives,
  }
  const { ranked, sideRisks } = rankLetters(
    wordIndex,
    position,
    unknownMisses(lexicon, knowledge, candidates),
  )
  const letters = ranked.filter((letter) => !avoided.includes(letterAt(lexicon.letters, letter)))
  let best = letters[0] ?? 0
  for (const width of WIDTHS) {
    const search = startSearch(wordIndex, width, 0, work)
    // The last choice goes first: it sets a tight bound, and stands if the work runs out.
    const tries = new Set([best, ...letters.slice(0, width + EXTRA_FIRST_LETTERS)])
    let least = Infinity
    for (const letter of tries) {
      const side = sideRisks[letter] ?? 0
      if (side >= least) continue
      const risk = riskOfLetter(search, position, letter, least - side)
      if (search.work < 0) return letterAt(lexicon.letters, best)
      if (risk < least - side) [best, least] = [letter, risk + side]
    }
    const unbeatable = letters.every((letter) => (sideRisks[letter] ?? 0) >= least)
    if (unbeatable) break
    work = search.work
  }
  return letterAt(lexicon.letters, best)
}

/** The open letters, likeliest first, and the risk of each that the search does not see. */
function rankLetters(
  wordIndex: WordIndex,
  { candidates, asked }: Position,
  unknown: readonly number[],
): { ranked: number[]; sideRisks: number[] } {
  const weight = weightOf(wordIndex, candidates)
  const known = hitWeights(wordIndex, candidates, asked).map((hit) => Math.max(0, weight - hit))
  const misses = (letter: number): number => (known[letter] ?? 0) + (unknown[letter] ?? 0)
  return {
    ranked: lettersOutside(wordIndex.letters, asked).sort((a, b) => misses(a) - misses(b)),
    sideRisks: known.map(
      (miss, letter) => miss * KNOWN_MISS_COST + (unknown[letter] ?? 0) * UNKNOWN_MISS_COST,
    ),
  }
}
