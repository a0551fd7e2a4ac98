import { learnSpelling, type SpellingModel } from './spelling-model'
import { indexWords, type WordIndex } from './word-index'

/** The words that a lexicon is made of, all in lower-case a to z. */
interface WordSource {
  words: readonly string[]
  /** How likely a player is to think of this word, on any scale. */
  weightOf(word: string): number
  /** The chance that a player's word is not among `words`. */
  unknownChance: number
  /** The only words that may be put before a child. */
  isShowable(word: string): boolean
  /** Letters worked out ahead, by `openingKey`. */
  openings: Readonly<Record<string, string>>
}

/** A word source with its indexes, each built when it is first asked for. */
export interface Lexicon extends WordSource {
  index(length: number): WordIndex
  /** Only the showable words, all equally likely. This is also the evil keeper's pool. */
  showableIndex(length: number): WordIndex
  spelling(): SpellingModel
}

export function buildLexicon(source: WordSource): Lexicon {
  const ofLength = (length: number): string[] =>
    source.words.filter((word) => word.length === length)
  let spelling: SpellingModel | undefined
  return {
    ...source,
    index: oncePerLength((length) => indexWords(ofLength(length), source.weightOf)),
    showableIndex: oncePerLength((length) =>
      indexWords(ofLength(length).filter(source.isShowable), () => 1),
    ),
    spelling: () => (spelling ??= learnSpelling(source.words)),
  }
}

function oncePerLength(build: (length: number) => WordIndex): (length: number) => WordIndex {
  const indexes: WordIndex[] = []
  return (length) => (indexes[length] ??= build(length))
}
