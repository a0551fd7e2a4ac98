import { Readable } from 'node:stream'
import { writeFile } from 'atomically'

/** Leaves either the old file or the new one, whole. */
export function replaceFile(file: string, contents: string | Uint8Array): Promise<void> {
  // Given anything but a stream, the library takes a write that a full disk cut short for a whole one.
  return writeFile(file, Readable.from([contents]))
}
