import type { CategoryId, Variety } from '#contract/words'

export interface BuiltInWord {
  /** As it is written: with its accents, and a German noun with its capital. */
  word: string
  /** 1 if a five-year-old knows it, 2 a ten-year-old, 3 an adult, 4 if it tests an adult. */
  rarity: number
  /** How hard it is to guess, on the scale of the players' ratings. */
  rating: number
  clue: string
  category: CategoryId
  /** The name of a bundled picture. */
  picture?: string
  /** Set if only one variety of the language uses the word. */
  variety?: Variety
  americanClue?: string
}

/** The built-in words of one language. */
export interface Pack {
  language: string
  words: BuiltInWord[]
  /** Frozen, so that new words change no day's puzzle. */
  dailies: string[]
}

export function inVariety(entry: BuiltInWord, variety: Variety): BuiltInWord {
  return variety === 'US' && entry.americanClue ? { ...entry, clue: entry.americanClue } : entry
}

/** The words that the speakers of one variety use, each with their clue. */
export function wordsIn({ words }: Pack, variety: Variety): BuiltInWord[] {
  return words
    .filter((entry) => (entry.variety ?? variety) === variety)
    .map((entry) => inVariety(entry, variety))
}

export function dailyWord({ words, dailies }: Pack, day: number): BuiltInWord {
  const daily = dailies.at(day % dailies.length)
  const entry = words.find(({ word }) => word === daily)
  if (!entry) throw new Error(`The word for day ${day} is in no category.`)
  return entry
}
