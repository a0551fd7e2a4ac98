import { buildShelf, type Shelf } from './shelf'
import { learnSpelling, type SpellingModel } from './spelling-model'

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
  shelf(length: number): Shelf
  /** Only the showable words, all equally likely. This is also the evil keeper's pool. */
  showableShelf(length: number): Shelf
  spelling(): SpellingModel
}

export function buildLexicon(source: WordSource): Lexicon {
  const ofLength = (length: number): string[] =>
    source.words.filter((word) => word.length === length)
  let spelling: SpellingModel | undefined
  return {
    ...source,
    shelf: oncePerLength((length) => buildShelf(ofLength(length), source.weightOf)),
    showableShelf: oncePerLength((length) =>
      buildShelf(ofLength(length).filter(source.isShowable), () => 1),
    ),
    spelling: () => (spelling ??= learnSpelling(source.words)),
  }
}

function oncePerLength(build: (length: number) => Shelf): (length: number) => Shelf {
  const shelves: Shelf[] = []
  return (length) => (shelves[length] ??= build(length))
}
