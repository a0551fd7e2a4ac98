import { LENDING_ALPHABETS, ENGLISH, type Alphabet } from './alphabets'
import { keyOf } from './letters'

/** Latin letters that no plain letter stands for. They come as a set, so that none stands out. */
const RARE_LATIN = 'æðŋœßþə'
/** Above this lie Chinese characters, which are too many to offer. */
const LAST_SMALL_SCRIPT = 0x30ff
const HANGUL_INITIALS = { first: 0x1100, count: 19 }
const BLOCK_SIZE = 0x80

/** The alphabet's own keys, then a whole set of keys for each needed one that it lacks. */
export function keysCovering(needed: Iterable<string>, alphabet: Alphabet): string[] {
  const keys = new Set(alphabet.keys)
  const strays: string[] = []
  // Sorted, so that the order of the keys says nothing about the order of a word's letters.
  for (const key of [...needed].sort()) {
    if (keys.has(key)) continue
    for (const companion of companionsOf(key)) {
      if (keyOf(companion, alphabet) === companion) keys.add(companion)
    }
    if (!keys.has(key)) strays.push(key)
  }
  return [...new Set([...keys, ...strays])]
}

function companionsOf(key: string): Iterable<string> {
  if (ENGLISH.keys.includes(key)) return ENGLISH.keys
  if (/\p{Script=Latin}/u.test(key)) return RARE_LATIN
  return LENDING_ALPHABETS.find(({ keys }) => keys.includes(key))?.keys ?? unicodeNeighbours(key)
}

/** Small scripts such as Thai and Tamil each fill one block of Unicode, in alphabetical order. */
function unicodeNeighbours(key: string): string[] {
  const point = key.codePointAt(0) ?? 0
  if (point > LAST_SMALL_SCRIPT) return []
  const block = { first: point - (point % BLOCK_SIZE), count: BLOCK_SIZE }
  const { first, count } = block.first === HANGUL_INITIALS.first ? HANGUL_INITIALS : block
  const all = Array.from({ length: count }, (_, index) => String.fromCodePoint(first + index))
  return all.filter((character) => character === character.toLowerCase())
}
