import fs from 'node:fs'
import path from 'node:path'
import Store from 'electron-store'
import { copiesOf, envelopeOf, type Contents } from '../saved-file'

// A virus scanner may hold a file for a moment.
export function remove(file: string): void {
  fs.rmSync(file, { force: true, recursive: true, maxRetries: 5 })
}

/** Reads it back, as electron-store reports success for a write that a full disk has cut short. */
export function write(file: string, envelope: Record<string, unknown>): void {
  const text = JSON.stringify(envelope)
  const store = new Store<Record<string, unknown>>({
    cwd: path.dirname(file),
    name: path.basename(file, '.json'),
    serialize: () => text,
    deserialize: () => ({}),
  })
  store.store = envelope
  if (fs.readFileSync(file, 'utf8') !== text) throw new Error(`${file} was not written whole.`)
}

export function writeCopies(folder: string, name: string, contents: Contents): void {
  const envelope = envelopeOf(contents)
  for (const file of copiesOf(folder, name)) write(file, envelope)
}

/** Makes the renames survive a power cut, on file systems that let a folder be flushed. */
export function flush(folder: string): void {
  let handle: number | undefined
  try {
    handle = fs.openSync(folder, 'r')
    fs.fsyncSync(handle)
  } catch {
    // Windows and some network drives refuse; the files themselves are already flushed.
  } finally {
    if (handle !== undefined) fs.closeSync(handle)
  }
}
