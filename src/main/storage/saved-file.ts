import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import Store from 'electron-store'

export const FORMAT_VERSION = 1
const OPENING_BRACE = 0x7b

export interface Contents {
  /** Rises with each save, and tells which of two copies is the later. */
  revision: number
  rows: unknown[]
}

export type Reading =
  | { state: 'missing' | 'unreadable' | 'garbled' | 'newer' }
  | ({ state: 'intact' | 'altered' } & Contents)

function checksumOf({ revision, rows }: Contents): string {
  return createHash('sha256')
    .update(JSON.stringify([revision, rows]))
    .digest('hex')
    .slice(0, 16)
}

/** Tolerates what a text editor does to a file: a byte order mark, or UTF-16. */
export function parseJson(bytes: Uint8Array): unknown {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8'
  try {
    return JSON.parse(new TextDecoder(encoding).decode(bytes))
  } catch {
    return undefined
  }
}

/** Reads the bytes itself, as electron-store would throw on damage or paper over it. */
export function readSavedFile(file: string): Reading {
  let bytes: Buffer
  try {
    bytes = fs.readFileSync(file)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === 'ENOENT' || code === 'ENOTDIR') return { state: 'missing' }
    return { state: code === 'EISDIR' ? 'garbled' : 'unreadable' }
  }
  const { version, revision, rows, checksum } = Object(parseJson(bytes)) as Record<string, unknown>
  if (typeof version === 'number' && version > FORMAT_VERSION) return { state: 'newer' }
  if (!Array.isArray(rows)) return { state: 'garbled' }

  const contents = { revision: Number.isSafeInteger(revision) ? Number(revision) : 0, rows }
  const asWritten = version === FORMAT_VERSION && bytes[0] === OPENING_BRACE
  try {
    return {
      state: checksum === checksumOf(contents) && asWritten ? 'intact' : 'altered',
      ...contents,
    }
  } catch {
    // JSON can be nested too deeply to be written out again.
    return { state: 'garbled' }
  }
}

function setAside(file: string): void {
  const folder = path.join(path.dirname(file), 'damaged')
  fs.mkdirSync(folder, { recursive: true })
  const stamp = new Date().toISOString().replace(/[:.]/g, '-')
  if (fs.existsSync(file)) fs.renameSync(file, path.join(folder, `${stamp}-${path.basename(file)}`))
}

/**
 * Writes a draft, reads it back, and only then lets it take the file's place, because
 * electron-store reports success for a write that a full disk has cut short. Throws on failure.
 */
export function writeSavedFile(file: string, contents: Contents, damaged: boolean): void {
  const folder = path.dirname(file)
  const draft = path.join(folder, 'draft.json')
  const envelope = { version: FORMAT_VERSION, checksum: checksumOf(contents), ...contents }
  try {
    fs.mkdirSync(folder, { recursive: true })
    // Fails at once in a read-only folder, where electron-store would retry for a second.
    fs.writeFileSync(draft, '{}')
    new Store({ cwd: folder, name: 'draft', serialize: JSON.stringify }).store = envelope
    if (fs.readFileSync(draft, 'utf8') !== JSON.stringify(envelope)) {
      throw new Error(`${file} was not written whole.`)
    }
    if (damaged) setAside(file)
    fs.renameSync(draft, file)
  } finally {
    fs.rmSync(draft, { force: true })
  }
}

/** Makes the renames survive a power cut, on file systems that let a folder be flushed. */
export function flushFolder(folder: string): void {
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
