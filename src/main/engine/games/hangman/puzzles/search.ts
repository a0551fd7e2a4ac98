import { message } from '#catalogue/message'
import { pick, seededRandom, shuffled, type Random } from '../../../core/random'
import { nearest } from '../../../core/training/puzzle'
import { keysOf } from '../../../words/alphabet/spelling'
import { isVowel } from '../../../words/alphabet/vowels'
import type { BuiltInWord } from '../../../words/pack'
import { isKey } from '../../../words/solver/letters'
import type { Lexicon } from '../../../words/solver/lexicon'
import { lastLife, likelyLetter, onlyWord, type Board, type Proof, type Proven } from './proofs'

export interface Search {
  kind: keyof typeof SEARCHES
  language: string
  steps: number
  /** The words that a board may be made from. */
  words: Pick<BuiltInWord, 'word' | 'category'>[]
  seed: number
}

interface Recipe {
  proof: Proof
  tries: number
  /** The letters of a word that the board shows, and how many have missed. */
  draw(letters: string[], search: Search, random: Random): { found: string[]; misses: number }
}

const SEARCHES = {
  'only-word': {
    proof: onlyWord,
    tries: 150,
    draw(letters, { steps }, random) {
      const hidden = Math.min(
        steps - 1 - random(Math.min(3, steps - 1)),
        Math.ceil(letters.length * 0.55),
      )
      return { found: letters.slice(hidden), misses: 2 + random(3) }
    },
  },
  'last-life': {
    proof: lastLife,
    tries: 600,
    draw: (letters, _, random) => ({ found: letters.slice(2 + random(2)), misses: 5 }),
  },
  'likely-letter': {
    proof: likelyLetter,
    tries: 600,
    draw(letters, { language }, random) {
      const vowels = letters.filter((key) => isVowel(key, language)).slice(0, 1 + random(2))
      const others = letters.filter((key) => !isVowel(key, language)).slice(0, 1)
      return { found: [...vowels, ...others], misses: random(3) }
    },
  },
} satisfies Record<string, Recipe>

/** Draws boards from familiar words until one has a proven answer. The misses are likely letters. */
export function findPuzzle(lexicon: Lexicon, search: Search): Proven | null {
  const { kind, language, steps, words, seed } = search
  const { proof, tries, draw }: Recipe = SEARCHES[kind]
  const random = seededRandom(seed)
  const pool = words
    .map(({ word, category }) => ({ keys: [...keysOf(word, language)], category }))
    .filter(({ keys }) => keys.every((key) => isKey(lexicon.letters, key)))
  const everyday = pool.flatMap(({ keys }) => keys)

  return nearest(steps, tries, () => {
    const { keys, category } = pick(pool, random)
    const { found, misses } = draw(shuffled([...new Set(keys)], random), search, random)
    const absent = Array.from({ length: 40 }, () => pick(everyday, random)).filter(
      (key) => !keys.includes(key),
    )
    const board: Board = {
      language,
      pattern: keys.map((key) => (found.includes(key) ? key : null)),
      // In the order in which the board lists them.
      missed: lexicon.letters.keys.filter((key) =>
        [...new Set(absent)].slice(0, misses).includes(key),
      ),
      wrongWords: [],
      lives: 1,
      source: message(`category.${category}`),
    }
    return found.length > 1 ? proof(lexicon, board) : null
  })
}

/** A board from a player's own round, as whichever puzzle it makes. */
export function proveAny(lexicon: Lexicon, board: Board): Proven | null {
  const { letters } = lexicon
  const isPlain = board.pattern.every((key) => key === null || isKey(letters, key))
  if (!isPlain || lexicon.words.length === 0) return null
  const missed = letters.keys.filter((key) => board.missed.includes(key))
  const plain = { ...board, missed, wrongWords: [] }
  return onlyWord(lexicon, plain) ?? lastLife(lexicon, plain) ?? likelyLetter(lexicon, plain)
}
