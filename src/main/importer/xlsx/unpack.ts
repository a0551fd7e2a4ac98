// The Node entry declares `require`, which clashes with the bundler's own.
import { Unzip, UnzipInflate } from 'fflate/browser'
import { READING_LIMITS } from '../limits'
import { damagedWorkbook, hugeWorkbook } from '../other-files'
import { Unreadable } from '../unreadable'

/** Deflate expands about a thousand times at most, so one slice overshoots the cap by 8 MB at most. */
const SLICE_BYTES = 8 * 1024

export interface Archive {
  names: string[]
  /** The text of each wanted part, by name. */
  parts: Map<string, string>
}

/** Counts the bytes as they come out, because the sizes that an archive declares may be false. */
export function unpack(bytes: Uint8Array, wanted: RegExp): Archive {
  const archive: Archive = { names: [], parts: new Map() }
  let unpacked = 0
  const unzip = new Unzip((file) => {
    archive.names.push(file.name)
    if (!wanted.test(file.name)) return
    const decoder = new TextDecoder()
    let text = ''
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error
      unpacked += chunk.length
      if (unpacked > READING_LIMITS.unpackedBytes) throw hugeWorkbook()
      text += decoder.decode(chunk, { stream: !isLast })
      if (isLast) archive.parts.set(file.name, text)
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  try {
    for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
      const end = start + SLICE_BYTES
      unzip.push(bytes.subarray(start, end), end >= bytes.length)
    }
  } catch (error) {
    throw error instanceof Unreadable ? error : damagedWorkbook()
  }
  return archive
}
