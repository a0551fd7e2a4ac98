import { countMisfits } from '../../engine/words/alphabet/languages'

const WESTERN = 'windows-1252'

/** The encodings of one byte a letter. Where several read equally well, the earlier is taken. */
export const CODE_PAGES = [
  { value: WESTERN, label: 'Western European (Windows-1252)' },
  { value: 'windows-1250', label: 'Central European (Windows-1250)' },
  { value: 'windows-1251', label: 'Cyrillic (Windows-1251)' },
  { value: 'windows-1253', label: 'Greek (Windows-1253)' },
  { value: 'windows-1254', label: 'Turkish (Windows-1254)' },
  { value: 'windows-1257', label: 'Baltic (Windows-1257)' },
  { value: 'macintosh', label: 'Western European (Mac)' },
  { value: 'windows-1255', label: 'Hebrew (Windows-1255)' },
  { value: 'windows-1256', label: 'Arabic (Windows-1256)' },
  { value: 'iso-8859-2', label: 'Central European (ISO 8859-2)' },
  { value: 'iso-8859-15', label: 'Western European (ISO 8859-15)' },
  { value: 'koi8-r', label: 'Cyrillic (KOI8-R)' },
]

const SAMPLE_BYTES = 8192
const SAMPLE_WORDS = 100
const BETWEEN_WORDS = /[^a-zA-Z\u0080-\uffff]|[\s‘’“”„–—…•·«»°£€]/
/** A symbol inside a word, or a capital after a small letter, is a sign of the wrong code page. */
const GARBLED = /(?<!^)\P{L}|^[^\p{L}¿¡]|\p{Ll}\p{Lu}|ς./u
const GARBLED_WEIGHT = 3
/** Loan words from several languages are no reason to leave the commonest code page. */
const WESTERN_HEAD_START = 2

export function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding)
  // Unless it is streaming, Node can take Windows-1252 for Latin-1 and lose œ, € and curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}

/** The code page in which the text looks most like words of one language. */
export function guessCodePage(bytes: Uint8Array): string {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 16)
  const sample = bytes.subarray(start, start + SAMPLE_BYTES)
  const oddities = CODE_PAGES.map(
    ({ value }) => oddity(decodeAs(value, sample)) - (value === WESTERN ? WESTERN_HEAD_START : 0),
  )
  return CODE_PAGES[oddities.indexOf(Math.min(...oddities))]?.value ?? WESTERN
}

/** Undoes UTF-8 that was opened as Windows-1252 and saved again, as in "cafÃ©", if that is the case. */
export function repairMisread(text: string): string | undefined {
  if (!/[Â-ÅÎÏÐÑâ]\P{ASCII}/u.test(text)) return undefined
  const characters = decodeAs(
    WESTERN,
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
  )
  const bytes = new Uint8Array(text.length)
  for (let index = 0; index < text.length; index++) {
    const byte = characters.indexOf(text.charAt(index))
    if (byte < 0) return undefined
    bytes[index] = byte
  }
  const repaired = decodeAs('utf-8', bytes)
  return repaired.includes('\ufffd') ? undefined : repaired
}

function oddity(text: string): number {
  const words = text
    .split(BETWEEN_WORDS)
    .filter((word) => /[\u0080-\uffff]/.test(word))
    .slice(0, SAMPLE_WORDS)
  return words.filter((word) => GARBLED.test(word)).length * GARBLED_WEIGHT + countMisfits(words)
}
