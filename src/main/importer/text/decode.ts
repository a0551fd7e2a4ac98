import iconv from 'iconv-lite'
import { detect } from 'jschardet'
import { message } from '#catalogue/message'
import { isExport } from '../export'
import type { Settle } from '../reading'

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

/** As guesses, these two garble more Western lists than they get others right. */
const ONLY_BY_CHOICE = ['Windows-1257', 'ISO-8859-15']
const GUESSED = CODE_PAGES.map(({ name }): string => name)
  .filter((name) => !ONLY_BY_CHOICE.includes(name))
  .concat('utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'ascii')

const UTF_8 = { value: 'utf-8', label: message('reader.encoding.unicode') }
const REPAIRED = { value: 'repaired', label: message('reader.encoding.repaired') }
const OPTIONS = [...CODE_PAGES.map(({ value, label }) => ({ value, label })), UTF_8]
const DOUBT = { id: 'encoding', label: message('reader.encoding') }
const LOST_LETTER = '\ufffd'
const LINE_END = /\r{1,2}\n|[\r\v\f\u0085\u2028\u2029]/g

/** The text of a file, with every kind of line end as \n. */
export function decodeText(bytes: Uint8Array, settle: Settle): string {
  const found = detect(bytes, { detectEncodings: GUESSED }).encoding ?? ''
  const codePage = CODE_PAGES.find(({ name }) => name.toLowerCase() === found.toLowerCase())
  const unicode = iconv.decode(bytes, /^utf-16/i.test(found) ? found : UTF_8.value)
  const text =
    codePage || unicode.includes(LOST_LETTER)
      ? iconv.decode(
          bytes,
          settle({ ...DOUBT, guess: (codePage ?? UTF_8).value, options: OPTIONS }),
        )
      : withAccentsRepaired(unicode, settle)
  return text.replace(LINE_END, '\n')
}

/** Undoes UTF-8 that was opened as Windows-1252 and saved again, as in "cafÃ©". */
function withAccentsRepaired(text: string, settle: Settle): string {
  if (isExport(text) || !/[Â-ÅÎÏÐÑâ]\P{ASCII}/u.test(text)) return text
  const misread = iconv.encode(text, 'windows-1252')
  const repaired = iconv.decode(misread, UTF_8.value)
  if (repaired.includes(LOST_LETTER) || iconv.decode(misread, 'windows-1252') !== text) return text
  const chosen = settle({ ...DOUBT, guess: REPAIRED.value, options: [REPAIRED, UTF_8] })
  return chosen === REPAIRED.value ? repaired : text
}
