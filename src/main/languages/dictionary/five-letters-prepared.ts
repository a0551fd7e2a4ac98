import { WORD_LENGTH } from '#contract/five'
import { alphabetOf } from '../../engine/words/alphabet/alphabets'
import type { FiveLetterWords, FiveStrategy } from '../../engine/words/five-letter-words'
import { asKeys } from './prepared'

/** As the build leaves them. Each list is one text of words as they are written, with spaces. */
export interface PreparedFiveLetters {
  /** The most familiar first. No two have the same keys. */
  words: string
  /** One for each word. */
  weights: number[]
  showable: string
  withheld: string
  secrets: string
  easySecrets: string
}

export function fiveLettersOfPrepared(
  language: string,
  prepared: PreparedFiveLetters,
  dailies: string,
  strategy: FiveStrategy,
): FiveLetterWords {
  const keyed = (text: string): string[] => asKeys(text, alphabetOf(language)).match(/\S+/g) ?? []
  const words = keyed(prepared.words)
  const places = new Map(words.map((word, place) => [word, place]))
  return {
    language,
    words,
    numberOf: (word) => places.get(word) ?? -1,
    weightOf: (word) => prepared.weights[places.get(word) ?? -1] ?? 0,
    spellingOf(word) {
      const place = places.get(word)
      if (place === undefined) return word
      const start = place * (WORD_LENGTH + 1)
      return prepared.words.slice(start, start + WORD_LENGTH)
    },
    showable: new Set(keyed(prepared.showable)),
    withheld: new Set(keyed(prepared.withheld)),
    secrets: keyed(prepared.secrets),
    easySecrets: keyed(prepared.easySecrets),
    dailies: keyed(dailies),
    strategy,
  }
}
