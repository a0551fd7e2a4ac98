import { message, type Message } from '#catalogue/message'
import { Unreadable } from './unreadable'

type Advice = readonly [sign: RegExp, advice: Message]

/** Matched against the first bytes, read as one character each. */
const BY_SIGNATURE: readonly Advice[] = [
  [/^%PDF-/, message('reader.pdf')],
  [/^\{\\rtf/, message('reader.document')],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*|\0.{3}ftyp(hei|mif|avif)|<svg)/s,
    message('reader.picture'),
  ],
  [/^\xd0\xcf.\xe0/s, message('reader.old-office')],
  [/^\s*<(!doctype html|html)/i, message('reader.web-page')],
]

/** Matched against the names of the files inside a zip archive. */
const BY_PART: readonly Advice[] = [
  [/^word\//, message('reader.word')],
  [/^ppt\//, message('reader.document')],
  [/^xl\/workbook\.bin$|^content\.xml$|\.iwa$/, message('reader.other-office')],
  [/^collection\.anki/, message('reader.anki')],
  [/^(xl\/|_rels\/|docProps\/|\[Content_Types\])/, message('reader.damaged')],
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
  const controls = sample.match(/(?!\s)\p{Cc}/gu)?.length ?? 0
  if (controls > Math.max(3, sample.length * CONTROL_SHARE)) {
    throw new Unreadable('other-format', message('reader.not-text'))
  }
}

/** Says what to do with a zip archive that holds no workbook. */
export function otherArchive(partNames: readonly string[]): Unreadable {
  const advice = BY_PART.find(([sign]) => partNames.some((name) => sign.test(name)))
  return new Unreadable('other-format', advice?.[1] ?? message('reader.zip'))
}

export function damagedWorkbook(): Unreadable {
  return new Unreadable('damaged', message('reader.damaged'))
}

export function hugeWorkbook(): Unreadable {
  return new Unreadable('too-big', message('reader.big-sheet'))
}
