import { alphabetOf, type Alphabet } from '../../engine/words/alphabet/alphabets'
import { keyOf } from '../../engine/words/alphabet/letters'
import { lettersFrom } from '../../engine/words/solver/letters'
import { buildLexicon, type Lexicon } from '../../engine/words/solver/lexicon'
import { readSecrets } from './secrets'

/** A dictionary as the build leaves it. Each list of words is one text, which loads fastest. */
export interface Prepared {
  /** As they are written, with a space between. No two have the same keys. */
  words: string
  /** One for each word. */
  weights: number[]
  /** The frequent words that were read as fit for a child. */
  read: string
  /** Built-in words. They may be shown, but the guesser is not told them. */
  builtIn: string
}

/** Children also think of names, slang and their own spellings. */
const UNKNOWN_CHANCE = 0.06

/** Every letter keeps its place, so a word is found at the same place in both texts. */
export function asKeys(text: string, alphabet: Alphabet): string {
  const { variants = '' } = alphabet
  const keys = new Map([...variants].map((form) => [form, keyOf(form, alphabet)]))
  return text
    .toLowerCase()
    .replace(new RegExp(`[${variants}]`, 'g'), (form) => keys.get(form) ?? form)
}

/** Where two spellings have the same keys, the first is shown. */
function byKeys(text: string, alphabet: Alphabet): Map<string, string> {
  const spellings = text.split(' ')
  const shown = new Map<string, string>()
  for (const [index, word] of asKeys(text, alphabet).split(' ').entries()) {
    if (!shown.has(word)) shown.set(word, spellings[index] ?? word)
  }
  return shown
}

export function lexiconOfPrepared(
  language: string,
  prepared: Prepared,
  secretsFile: string,
  openings: Lexicon['openings'],
): Lexicon {
  const alphabet = alphabetOf(language)
  const words = asKeys(prepared.words, alphabet).split(' ')
  const showable = byKeys(`${prepared.builtIn} ${prepared.read}`.trim(), alphabet)
  const secrets = readSecrets(secretsFile).map(({ word }) => word)
  const starts = new Uint32Array(words.length + 1)
  words.forEach((word, index) => (starts[index + 1] = (starts[index] ?? 0) + word.length + 1))

  // A round needs only one length.
  const placesByLength: Map<string, number>[] = []
  const placesOf = (length: number): Map<string, number> => {
    const places = new Map<string, number>()
    words.forEach((word, index) => {
      if (word.length === length) places.set(word, index)
    })
    return places
  }
  const placeOf = (word: string): number =>
    (placesByLength[word.length] ??= placesOf(word.length)).get(word) ?? -1
  const asWritten = (word: string): string => {
    const start = starts[placeOf(word)]
    return start === undefined ? word : prepared.words.slice(start, start + word.length)
  }

  return buildLexicon({
    language,
    letters: lettersFrom([...alphabet.keys]),
    words,
    weightOf: (word) => prepared.weights[placeOf(word)] ?? 0,
    spellingOf: (word) => showable.get(word) ?? asWritten(word),
    unknownChance: UNKNOWN_CHANCE,
    showable,
    secrets: byKeys(secrets.join(' '), alphabet),
    openings,
  })
}
