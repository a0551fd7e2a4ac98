import { Unreadable } from './unreadable'

const PASTE = 'Open it, copy the words and paste them here.'
const SAVE_AS = 'Open it and save it as .xlsx or CSV.'

type Advice = readonly [sign: RegExp, message: string]

/** Matched against the first bytes, read as one character each. */
const BY_SIGNATURE: readonly Advice[] = [
  [/^%PDF-/, `This is a PDF. ${PASTE}`],
  [/^\{\\rtf/, `This is a formatted document. ${PASTE}`],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*|\0.{3}ftyp(hei|mif|avif)|<svg)/s,
    'This is a picture, and words cannot be read from one. Type or paste them here instead.',
  ],
  [
    /^\xd0\xcf.\xe0/s,
    'This is an older or password-protected Office file, such as .xls or .doc. Save it as .xlsx or CSV with no password, or copy the words and paste them here.',
  ],
  [/^\s*<(!doctype html|html)/i, `This is a web page. ${PASTE}`],
]

/** Matched against the names of the files inside a zip archive. */
const BY_PART: readonly Advice[] = [
  [/^word\//, `This is a Word document. ${PASTE}`],
  [/^ppt\//, `This is a PowerPoint presentation. ${PASTE}`],
  [/^xl\/workbook\.bin$/, `This is a binary Excel workbook. ${SAVE_AS}`],
  [
    /^content\.xml$/,
    'This is an OpenDocument file, such as .ods or .odt. Save it as .xlsx or CSV, or copy the words and paste them here.',
  ],
  [/\.iwa$/, `This is a Numbers or Pages file. ${PASTE}`],
  [/^collection\.anki/, 'This is an Anki package. In Anki, export “Notes in Plain Text” instead.'],
  [/^(xl\/|_rels\/|docProps\/|\[Content_Types\])/, damagedWorkbook().message],
]

const SAMPLE_LENGTH = 4096
const CONTROL_SHARE = 0.05

export function checkIsReadable(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 64))
  const advice = BY_SIGNATURE.find(([sign]) => sign.test(start))
  if (advice) throw new Unreadable('other-format', advice[1])
}

/** A stray control character costs one line; many of them mean that this is not text at all. */
export function checkIsWords(text: string): void {
  const sample = text.slice(0, SAMPLE_LENGTH)
  const controls = sample.match(/(?!\s)\p{Cc}|\ufffd/gu)?.length ?? 0
  if (controls > Math.max(3, sample.length * CONTROL_SHARE)) {
    throw new Unreadable('other-format', `This file is not text or a spreadsheet. ${PASTE}`)
  }
}

/** Says what to do with a zip archive that holds no workbook. */
export function otherArchive(partNames: readonly string[]): Unreadable {
  const advice = BY_PART.find(([sign]) => partNames.some((name) => sign.test(name)))
  const fallback = 'This is a zip archive. Unpack it and open the list that is inside.'
  return new Unreadable('other-format', advice?.[1] ?? fallback)
}

export function damagedWorkbook(): Unreadable {
  return new Unreadable('damaged', 'This file is damaged. Save it again, or paste the words here.')
}
