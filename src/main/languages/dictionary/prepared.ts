import { alphabetOf } from '../../engine/words/alphabet/alphabets'
import { keyOf } from '../../engine/words/alphabet/letters'
import { lettersFrom } from '../../engine/words/solver/letters'
import { buildLexicon, keysOf, type Lexicon } from '../../engine/words/solver/lexicon'

/** A dictionary as the build leaves it. Each list of words is one text, which loads fastest. */
export interface Prepared {
  /** As they are written, with a space between. No two have the same keys. */
  words: string
  /** One for each word. */
  weights: number[]
  /** The frequent words that were read as fit for a child, as they are written. */
  read: string
  /** Built-in words, as they are written. They may be shown, but the guesser is not told them. */
  builtIn: string
}

/** Children also think of names, slang and their own spellings. */
const UNKNOWN_CHANCE = 0.05

export function lexiconOfPrepared(
  language: string,
  prepared: Prepared,
  openings: Lexicon['openings'],
): Lexicon {
  const alphabet = alphabetOf(language)
  const variant = new RegExp(`[${alphabet.variants ?? ''}]`, 'g')
  const keys = new Map([...(alphabet.variants ?? '')].map((form) => [form, keyOf(form, alphabet)]))
  const spelled = ` ${prepared.words} `
  const keyed = spelled.toLowerCase().replace(variant, (form) => keys.get(form) ?? form)
  const words = keyed.trim().split(' ')
  const weights = new Map<string, number>()
  words.forEach((word, index) => weights.set(word, prepared.weights[index] ?? 0))
  // Where two spellings have the same keys, the first is shown.
  const showable = new Map<string, string>()
  for (const spelling of `${prepared.builtIn} ${prepared.read}`.trim().split(' ')) {
    const word = keysOf(spelling, language)
    if (!showable.has(word)) showable.set(word, spelling)
  }
  return buildLexicon({
    language,
    letters: lettersFrom([...alphabet.keys]),
    words,
    weightOf: (word) => weights.get(word) ?? 0,
    spellingOf(word) {
      if (showable.has(word) || !weights.has(word)) return showable.get(word) ?? word
      // A letter and its key are equally long, so a word has the same place in both texts.
      const start = keyed.indexOf(` ${word} `) + 1
      return spelled.slice(start, start + word.length)
    },
    unknownChance: UNKNOWN_CHANCE,
    showable,
    openings,
  })
}
