import { isExport } from '../export'
import type { Settle } from '../reading'
import { CODE_PAGES, decodeAs, guessCodePage, repairMisread } from './code-pages'

const UTF_8 = { value: 'utf-8', label: 'Unicode (UTF-8)' }
const REPAIRED = { value: 'repaired', label: 'Unicode, with garbled accents repaired' }
const DOUBT = { id: 'encoding', label: 'Letters' }
const SAMPLE_BYTES = 4096
const LINE_END = /\r{1,2}\n|[\r\v\f\u0085\u2028\u2029]/g

/** The text of a file, with every kind of line end as \n. */
export function decodeText(bytes: Uint8Array, settle: Settle): string {
  const utf16 = guessUtf16(bytes)
  const text = utf16 ? decodeAs(utf16, bytes) : decodeBytewise(bytes, settle)
  return withoutPadding(text).replace(LINE_END, '\n')
}

function decodeBytewise(bytes: Uint8Array, settle: Settle): string {
  const text = decodeAs(UTF_8.value, bytes)
  if (text.includes('\ufffd')) {
    const guess = isMostlyUtf8(text, bytes) ? UTF_8.value : (declared(text) ?? guessCodePage(bytes))
    return decodeAs(settle({ ...DOUBT, guess, options: [...CODE_PAGES, UTF_8] }), bytes)
  }
  const repaired = isExport(text) ? undefined : repairMisread(text)
  if (repaired === undefined) return text
  const chosen = settle({ ...DOUBT, guess: REPAIRED.value, options: [REPAIRED, UTF_8] })
  return chosen === REPAIRED.value ? repaired : text
}

/** Without a byte order mark, UTF-16 shows in zero bytes that keep to odd or to even places. */
function guessUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const zerosAt = (place: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === place).length
  const [even, odd] = [zerosAt(0), zerosAt(1)]
  if (Math.abs(even - odd) < Math.max(2, sample.length / 40)) return undefined
  return odd > even ? 'utf-16le' : 'utf-16be'
}

/** A few bad bytes in UTF-8 should cost their own lines, and not garble every other accent. */
function isMostlyUtf8(text: string, bytes: Uint8Array): boolean {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return true
  const beyondAscii = text.replace(/\p{ASCII}+/gu, '')
  return beyondAscii.replaceAll('\ufffd', '').length * 2 >= beyondAscii.length
}

/** The code page that an XML file names, if it is one on offer. */
function declared(text: string): string | undefined {
  const name = /^<\?xml[^>]{0,40}encoding=["']([\w-]+)/.exec(text)?.[1]?.toLowerCase()
  return CODE_PAGES.find(({ value }) => value === name)?.value
}

/** Older programs end a file with Ctrl+Z or fill it up with zeros. */
function withoutPadding(text: string): string {
  let end = text.length
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--
  return text.slice(0, end)
}
