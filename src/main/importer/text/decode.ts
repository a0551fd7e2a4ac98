import iconv from 'iconv-lite'
import { detectAll } from 'jschardet'
import { message } from '#catalogue/message'
import { fitsAnAlphabet } from '../dictionaries'
import { exportedDelimiter } from '../export'
import { excerpt, type Settle } from '../doubts'
import { share } from '../table/rows'

const CODE_PAGES = (
  [
    ['windows-1252', 'western', 'Windows-1252'],
    ['windows-1250', 'central', 'Windows-1250'],
    ['windows-1251', 'cyrillic', 'Windows-1251'],
    ['windows-1253', 'greek', 'Windows-1253'],
    ['windows-1254', 'turkish', 'Windows-1254'],
    ['windows-1257', 'baltic', 'Windows-1257'],
    ['macintosh', 'western', 'MacRoman'],
    ['windows-1255', 'hebrew', 'Windows-1255'],
    ['windows-1256', 'arabic', 'Windows-1256'],
    ['iso-8859-2', 'central', 'ISO-8859-2'],
    ['iso-8859-15', 'western', 'ISO-8859-15'],
    ['koi8-r', 'cyrillic', 'KOI8-R'],
  ] as const
).map(([value, region, name]) => ({
  value,
  name,
  label: message(`reader.encoding.${region}`, { name }),
}))

/** The code page in which Windows and Excel save, for each language that is not Western. */
const SYSTEM_PAGES = Object.entries({
  'Windows-1250': 'bs cs hr hu pl ro sk sl sq',
  'Windows-1251': 'be bg kk mk ru sr tg uk',
  'Windows-1253': 'el',
  'Windows-1254': 'az tr',
  'Windows-1255': 'he',
  'Windows-1256': 'ar fa ur',
  'Windows-1257': 'et lt lv',
})
/** A few accents are weak evidence: by them alone, most Spanish names come out as Polish. */
const HINT_WEIGHT = 3

/** As guesses, these two garble more Western lists than they get others right. */
const ONLY_BY_CHOICE = ['Windows-1257', 'ISO-8859-15']
const GUESSED = CODE_PAGES.map(({ name }): string => name)
  .filter((name) => !ONLY_BY_CHOICE.includes(name))
  .concat('utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'ascii')
const SAMPLE_BYTES = 20_000

const UTF_8 = { value: 'utf-8', label: message('reader.encoding.unicode') }
const REPAIRED = { value: 'repaired', label: message('reader.encoding.repaired') }
const OPTIONS = [...CODE_PAGES.map(({ value, label }) => ({ value, label })), UTF_8]
const DOUBT = { id: 'encoding', label: message('reader.encoding') }
const LOST_LETTER = '\ufffd'
const LINE_END = /\r{1,2}\n|[\r\v\f\u0085\u2028\u2029]/g

/** The text of a file, with every kind of line end as \n. */
export function decodeText(bytes: Uint8Array, region: string, settle: Settle): string {
  const { language } = new Intl.Locale(region)
  const own = SYSTEM_PAGES.find(([, users]) => users.includes(language))?.[0] ?? 'Windows-1252'
  const found = likeliestEncoding(bytes, own)
  const codePage = CODE_PAGES.find(({ name }) => name.toLowerCase() === found.toLowerCase())
  const unicode = iconv.decode(bytes, /^utf-16/i.test(found) ? found : UTF_8.value)
  if (!codePage && !unicode.includes(LOST_LETTER)) {
    return withAccentsRepaired(unicode, settle).replace(LINE_END, '\n')
  }
  const guess = (codePage ?? UTF_8).value
  const accented = accentedWords(bytes, guess)
  const isForeign = found !== own && accented.some((word) => /[a-z]/i.test(word))
  const word = accented.find((each) => !fitsAnAlphabet(each)) ?? (isForeign && accented[0])
  const unsure = !!word && {
    sentence: message('reader.unsure.encoding', { word: excerpt(word) }),
    instead: [own.toLowerCase(), 'windows-1252', 'windows-1250'].filter((page) => page !== guess),
  }
  const chosen = settle({ ...DOUBT, guess, options: OPTIONS, unsure })
  return iconv.decode(bytes, chosen).replace(LINE_END, '\n')
}

/** The system's own code page is the hint, unless it makes words that no alphabet can spell. */
function likeliestEncoding(bytes: Uint8Array, own: string): string {
  const weight = share(accentedWords(bytes, own), fitsAnAlphabet) > 0.8 ? HINT_WEIGHT : 1
  const [best] = detectAll(bytes, { detectEncodings: [own, ...GUESSED], minimumThreshold: 0 })
    .map(({ encoding, confidence }) => ({
      encoding,
      score: encoding === own ? confidence * weight : confidence,
    }))
    .sort((a, b) => b.score - a.score)
  return best?.encoding ?? ''
}

/** Those with more than ASCII in them, as they would read in an encoding. */
function accentedWords(bytes: Uint8Array, encoding: string): string[] {
  const text = iconv.decode(bytes.subarray(0, SAMPLE_BYTES), encoding)
  const words = text.replace(/(?<!\p{L})[¿¡]/gu, ' ').match(/[\p{L}¡¢¥¦¨¯±³¹¼-¿\ufffd]+/gu) ?? []
  return words.filter((word) => /(?![ºª])\P{ASCII}/u.test(word))
}

/** Undoes UTF-8 that was opened as Windows-1252 and saved again, as in "cafÃ©". */
function withAccentsRepaired(text: string, settle: Settle): string {
  if (exportedDelimiter(text) || !/[Â-ÅÎÏÐÑâ]\P{ASCII}/u.test(text)) return text
  const misread = iconv.encode(text, 'windows-1252')
  const repaired = iconv.decode(misread, UTF_8.value)
  if (repaired.includes(LOST_LETTER) || iconv.decode(misread, 'windows-1252') !== text) return text
  const chosen = settle({ ...DOUBT, guess: REPAIRED.value, options: [REPAIRED, UTF_8] })
  return chosen === REPAIRED.value ? repaired : text
}
