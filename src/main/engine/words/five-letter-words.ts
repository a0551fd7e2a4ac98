/** The computer's first two tries, as scripts/compute-five-strategies.ts leaves them. */
export interface FiveStrategy {
  first: string
  /** By the answer to the first. */
  second: Record<number, string>
  /** How many secrets the computer finds with one try, with two and so on, from index 1. */
  spread: number[]
}

/** A language's words of five letters. Each is held as its keys: French "élève" is "eleve". */
export interface FiveLetterWords {
  language: string
  /** Every word that is accepted as a try, the most familiar first. */
  words: readonly string[]
  /** Its place among `words`, and -1 if it is no word. */
  numberOf(word: string): number
  /** How readily a player thinks of a word, from 1 to 1,000, and 0 if it is no word. */
  weightOf(word: string): number
  /** How one of `words` is written. Any other text comes back as it is. */
  spellingOf(word: string): string
  /** The only words that the game may put before a child: the secrets, and other familiar words. */
  showable: ReadonlySet<string>
  /** Words that the computer does not say even when it is sure that a player is thinking of one. */
  withheld: ReadonlySet<string>
  /** Familiar base forms. */
  secrets: readonly string[]
  /** The secrets that a young reader knows. */
  easySecrets: readonly string[]
  /** A secret for each day. The list never changes once it is released. */
  dailies: readonly string[]
  strategy: FiveStrategy
}
