export const WORD_LENGTH = 5

/** A language's words of five letters. Each is held as its keys: French "élève" is "eleve". */
export interface FiveLetterWords {
  language: string
  /** Every word that is accepted as a try, the most familiar first. */
  words: readonly string[]
  /** How readily a player thinks of a word, from 1 to 1,000, and 0 if it is no word. */
  weightOf(word: string): number
  /** How one of `words` is written. Any other text comes back as it is. */
  spellingOf(word: string): string
  /** The only words that the game may put before a child: the secrets, and other familiar words. */
  showable: ReadonlySet<string>
  /** Familiar base forms. */
  secrets: readonly string[]
  /** The secrets that a young reader knows. */
  easySecrets: readonly string[]
  /** A secret for each day. The list never changes once it is released. */
  dailies: readonly string[]
}
