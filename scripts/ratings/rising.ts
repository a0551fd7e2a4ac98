// Newcomers play Rising. They share no code with the players who rated the words, or with the coach.
import { pick, seededRandom, type Random } from '../../src/main/engine/core/random'
import { aimFor, firstRating, ratingAfter } from '../../src/main/engine/core/rating'
import { LIVES } from '../../src/main/engine/games/hangman/deal'
import { keysOf } from '../../src/main/engine/words/alphabet/spelling'
import { chooseWord, MORE_LIVES, TERMS_WORTH } from '../../src/main/engine/words/difficulty'
import type { Pack } from '../../src/main/engine/words/pack'
import type { Lexicon } from '../../src/main/engine/words/solver/lexicon'

export interface Ability {
  /** They know this many of the dictionary's commonest words. */
  commonest: number
  /** The percentage of the built-in words of each rarity that they know. */
  byRarity: number[]
  /** The percentage of moves at which they look for a word that fits. */
  looks: number
}

export const ABILITIES = {
  weak: { commonest: 2000, byRarity: [90, 40, 5, 0], looks: 50 },
  middling: { commonest: 8000, byRarity: [100, 80, 40, 10], looks: 65 },
  strong: { commonest: 25_000, byRarity: [100, 100, 85, 40], looks: 85 },
} satisfies Record<string, Ability>

export const NEVER_LOOKS: Ability = { commonest: 2000, byRarity: [], looks: 0 }

interface Known {
  keys: string
  category?: string
}

function byCount(letters: string[]): string[] {
  const counts = new Map<string, number>()
  for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1]).map(([letter]) => letter)
}

/** They think of a few words that fit, the category's first, and try what most of those hold. */
function wins(
  { keys: secret, category, lives }: Known & { lives: number },
  known: Known[],
  commonLetters: string[],
  looks: number,
  random: Random,
): boolean {
  const letters = [...secret]
  const tried = new Set<string>()
  let fitting = known.filter(({ keys }) => keys.length === secret.length)
  for (let misses = 0; misses < lives;) {
    if (letters.every((letter) => tried.has(letter))) return true
    const inCategory = fitting.filter((word) => category && word.category === category)
    const pile = inCategory.length > 0 ? inCategory : fitting
    const looking = pile.length > 0 && random(100) < looks
    const inMind = Array.from({ length: looking ? 5 : 0 }, () => pick(pile, random))
    const isOpen = (letter: string): boolean => !tried.has(letter)
    const letter =
      byCount(inMind.flatMap(({ keys }) => [...new Set(keys)])).find(isOpen) ??
      pick(commonLetters.filter(isOpen).slice(0, 3), random)
    tried.add(letter)
    if (!secret.includes(letter)) misses++
    const places = letters.map((own) => own === letter)
    fitting = fitting.filter(({ keys }) => places.every((hit, at) => hit === (keys[at] === letter)))
  }
  return false
}

export interface RisingRound {
  won: boolean
  categoryKept: boolean
  /** The player's, after the round. */
  rating: number
}

/** The first rounds of each of so many people, who never ask for a clue or a category. */
export function playRising(
  { words, language }: Pack,
  lexicon: Lexicon,
  { commonest, byRarity, looks }: Ability,
  { people, rounds }: { people: number; rounds: number },
): RisingRound[][] {
  const random = seededRandom(3)
  const common = lexicon.words
    .map((keys) => ({ keys, weight: lexicon.weightOf(keys) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, commonest)
  const commonLetters = byCount(common.flatMap(({ keys }) => [...keys]))
  const builtIn = words.map((entry) => ({ ...entry, keys: keysOf(entry.word, language) }))

  return Array.from({ length: people }, () => {
    const learnt = builtIn.filter(({ rarity }) => random(100) < (byRarity[rarity - 1] ?? 0))
    const known = [...common, ...learnt]
    const passes = new Map<string, number>()
    const lastPass = (word: string): number => passes.get(word) ?? 0
    let own = firstRating()
    return Array.from({ length: rounds }, () => {
      const draw = { difficulty: 'rising', aim: aimFor(own), lastPass, random } as const
      const { entry, pass, terms } = chooseWord(words, draw)
      passes.set(entry.word, pass)
      const categoryKept = terms === 'no-category'
      const lives = terms === 'more-lives' ? LIVES + MORE_LIVES : LIVES
      const category = categoryKept ? undefined : entry.category
      const secret = { keys: keysOf(entry.word, language), category, lives }
      const won = wins(secret, known, commonLetters, looks, random)
      const puzzle = entry.rating + TERMS_WORTH[terms]
      own = ratingAfter(own, { puzzle, score: Number(won), date: '' })
      return { won, categoryKept, rating: own.rating }
    })
  })
}

/** The mean of a measure over everyone's rounds from `first` to `last`, counted from 1. */
export function meanOver(
  people: RisingRound[][],
  measure: keyof RisingRound,
  first: number,
  last: number,
): number {
  const values = people.flatMap((own) => own.slice(first - 1, last).map((round) => round[measure]))
  return values.map(Number).reduce((sum, value) => sum + value) / values.length
}
