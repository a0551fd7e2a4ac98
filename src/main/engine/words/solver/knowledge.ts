import { alphabetOf } from '../alphabet/alphabets'
import type { Barred } from '../barred'
import type { Message } from '#catalogue/message'

/** A category or a player's list. */
export interface Category {
  name: Message
  /** From each word's keys to its spelling. */
  words: ReadonlyMap<string, string>
}

/** All that the guesser has been told. Letters and words are held as the language’s keys. */
export interface Knowledge {
  language: string
  /** The word so far, null for a blank. */
  pattern: (string | null)[]
  missed: string[]
  wrongWords: string[]
  /** Lives still left. */
  lives: number
  category?: Category
  /** Set while a clue or picture is on show: the word that it points to. */
  clued?: string
  /** Keys that are not to be proposed, from `completingKeys`. */
  unfit?: string[]
}

const isLetter = (character: string): boolean => /\p{L}/u.test(character)

export function isWholeWord(guess: string): boolean {
  return [...guess].length > 1
}

/** What is known before the first guess: spaces, hyphens and digits show from the start. */
export function firstKnowledge(word: string, lives: number, language: string): Knowledge {
  const pattern = [...word].map((character) => (isLetter(character) ? null : character))
  return { language, pattern, missed: [], wrongWords: [], lives }
}

export function isHit(guess: string, word: string): boolean {
  if (!isWholeWord(guess)) return word.includes(guess)
  const lettersOf = (text: string): string => [...text].filter(isLetter).join('')
  return lettersOf(guess) === lettersOf(word)
}

/** What is known once the keeper of `word` has answered `guess`. */
export function afterGuess(knowledge: Knowledge, guess: string, word: string): Knowledge {
  const whole = isWholeWord(guess)
  if (isHit(guess, word)) {
    const pattern = [...word].map((character, place) =>
      whole || character === guess ? character : (knowledge.pattern[place] ?? null),
    )
    return { ...knowledge, pattern }
  }
  const lives = knowledge.lives - 1
  return whole
    ? { ...knowledge, lives, wrongWords: [...knowledge.wrongWords, guess] }
    : { ...knowledge, lives, missed: [...knowledge.missed, guess] }
}

export function filledWith(letter: string, { pattern }: Knowledge): string[] {
  return pattern.map((known) => known ?? letter)
}

/** The keys that would spell a barred word, should they fill every blank. */
export function completingKeys(knowledge: Knowledge, barred: Barred): string[] {
  const { keys } = alphabetOf(knowledge.language)
  return [...keys].filter((key) => barred.mayBe(filledWith(key, knowledge)))
}

/** Those, and the keys that would spell one at the end of the row of misses. */
export function unfitKeys(knowledge: Knowledge, barred: Barred): string[] {
  const { language, missed } = knowledge
  const inRow = [...alphabetOf(language).keys].filter((key) =>
    barred.runsIn([...missed, key]).some(({ to }) => to > missed.length),
  )
  return [...completingKeys(knowledge, barred), ...inRow]
}
