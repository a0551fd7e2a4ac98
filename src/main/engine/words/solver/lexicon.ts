import type { JobData } from '../../core/services'
import { keyboardFor, keysOf } from '../alphabet/spelling'
import { lettersFrom, type Letters } from './letters'
import { learnSpelling, type SpellingModel } from './spelling-model'
import { indexWords, type WordIndex } from './word-index'

/** What a lexicon is made of. Words are held as their keys: French "élève" is "eleve". */
export interface WordSource {
  language: string
  letters: Letters
  /** The words that the guesser knows. */
  words: readonly string[]
  /** How likely a player is to think of this word, on any scale. */
  weightOf(word: string): number
  /** How one of `words` is written. Any other word comes back as it is. */
  spellingOf(word: string): string
  /** The chance that a player's word is not among `words`. */
  unknownChance: number
  /** The only words that may be put before a child, with their real spelling. */
  showable: ReadonlyMap<string, string>
  /** The familiar base forms that the evil keeper hides behind, with their real spelling. */
  secrets: ReadonlyMap<string, string>
  /** Letters worked out ahead, by `openingKey`. */
  openings: Readonly<Record<string, string>>
}

/** A word source with its indexes, each built when it is first asked for. */
export interface Lexicon extends WordSource {
  index(length: number): WordIndex
  /** Only the showable words, all equally likely. */
  showableIndex(length: number): WordIndex
  /** The same for the secrets. */
  secretIndex(length: number): WordIndex
  spelling(): SpellingModel
}

export function buildLexicon(source: WordSource): Lexicon {
  const { letters, words, showable, secrets } = source
  const indexesOf = (
    all: readonly string[],
    weigh: (word: string) => number,
  ): ((length: number) => WordIndex) => {
    const indexes: WordIndex[] = []
    const ofLength = (length: number): string[] => all.filter((word) => word.length === length)
    return (length) => (indexes[length] ??= indexWords(letters, ofLength(length), weigh))
  }
  let spelling: SpellingModel | undefined
  return {
    ...source,
    index: indexesOf(words, source.weightOf),
    showableIndex: indexesOf([...showable.keys()], () => 1),
    secretIndex: indexesOf([...secrets.keys()], () => 1),
    spelling: () => (spelling ??= learnSpelling(letters, words)),
  }
}

/** A lexicon of just these words or phrases, such as a category: all equally likely and showable. */
export function lexiconFrom(spellings: readonly string[], language: string): Lexicon {
  const showable = new Map(spellings.map((word) => [keysOf(word, language), word]))
  return buildLexicon({
    language,
    letters: lettersFrom(keyboardFor(language, spellings)),
    words: [...showable.keys()],
    weightOf: () => 1,
    spellingOf: (word) => showable.get(word) ?? word,
    unknownChance: 0,
    showable,
    secrets: showable,
    openings: {},
  })
}

/** Makes a job of work that needs the lexicon of its subject's language. */
export function withLexicon<Subject extends { language: string }, Rest extends unknown[], Answer>(
  work: (lexicon: Lexicon, subject: Subject, ...rest: Rest) => Answer,
): (data: JobData, subject: Subject, ...rest: Rest) => Promise<Answer> {
  return async (data, subject, ...rest) =>
    work(await data.lexicon(subject.language), subject, ...rest)
}

/** A job that does all that the first move or review would otherwise wait for. */
export async function prepareLexicon(data: JobData, language: string): Promise<void> {
  const lexicon = await data.lexicon(language)
  lexicon.spelling()
}
