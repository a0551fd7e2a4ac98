import { hash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'

export const FORMAT_VERSION = 3
/** Version 3 has only added to version 2, whose files are therefore read as they are. */
export const PRESENT_VERSIONS = [2, FORMAT_VERSION]
const OPENING_BRACE = 0x7b

export interface Contents {
  /** Rises with each save, and tells which of two copies is the later. */
  revision: number
  rows: unknown[]
  /** Fields beside the rows that only a later release understands. They are written back. */
  extra?: object
}

export type Reading =
  | { state: 'missing' | 'unreadable' | 'garbled' | 'newer' }
  | ({ state: 'intact' | 'altered'; version: unknown } & Contents)

export function hashOf(text: string): string {
  return hash('sha256', text).slice(0, 16)
}

function checksumOf({ revision, rows }: Contents): string {
  return hashOf(JSON.stringify([revision, rows]))
}

export function envelopeOf({ revision, rows, extra }: Contents): Record<string, unknown> {
  return {
    version: FORMAT_VERSION,
    checksum: checksumOf({ revision, rows }),
    revision,
    rows,
    ...extra,
  }
}

export function copiesOf(folder: string, name: string): [string, string] {
  return [path.join(folder, `${name}.json`), path.join(folder, `${name}.copy.json`)]
}

export function encodingOf(bytes: Uint8Array): string {
  return bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8'
}

/** Tolerates what a text editor does to a file: a byte order mark, or UTF-16. */
export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder(encodingOf(bytes)).decode(bytes))
  } catch {
    return undefined
  }
}

export function isMissing(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException
  return code === 'ENOENT' || code === 'ENOTDIR'
}

function readBytes(file: string): Buffer | Reading {
  try {
    return fs.readFileSync(file)
  } catch (error) {
    if (isMissing(error)) return { state: 'missing' }
    return { state: (error as NodeJS.ErrnoException).code === 'EISDIR' ? 'garbled' : 'unreadable' }
  }
}

function interpret(bytes: Buffer | Reading, expected: number[]): Reading {
  if (!Buffer.isBuffer(bytes)) return bytes
  const { version, revision, rows, checksum, ...extra } = Object(parseJson(bytes)) as Record<
    string,
    unknown
  >
  if (typeof version === 'number' && version > FORMAT_VERSION) return { state: 'newer' }
  if (!Array.isArray(rows)) return { state: 'garbled' }

  const contents = { revision: Number.isSafeInteger(revision) ? Number(revision) : 0, rows }
  try {
    const intact =
      checksum === checksumOf(contents) &&
      expected.includes(version as number) &&
      bytes[0] === OPENING_BRACE
    return {
      state: intact ? 'intact' : 'altered',
      version,
      ...contents,
      extra: JSON.parse(JSON.stringify(extra)) as object,
    }
  } catch {
    // JSON can be nested too deeply to be written out again.
    return { state: 'garbled' }
  }
}

/**
 * Reads the bytes itself, as electron-store would throw on damage or paper over it.
 * Copies that are alike share one reading.
 */
export function readCopies(folder: string, name: string, versions = PRESENT_VERSIONS): Reading[] {
  const [first, second] = copiesOf(folder, name).map(readBytes) as [Buffer, Buffer | Reading]
  const reading = interpret(first, versions)
  const alike = Buffer.isBuffer(first) && Buffer.isBuffer(second) && first.equals(second)
  return [reading, alike ? reading : interpret(second, versions)]
}

/** The latest revision among the copies that can be trusted, or 0. */
export function revisionOf(copies: Reading[]): number {
  return Math.max(0, ...copies.map((copy) => (copy.state === 'intact' ? copy.revision : 0)))
}

/** One file's part in a commit. */
export interface FileChange extends Contents {
  /** Its path within the folder, without the extension. */
  name: string
  /** For each copy, whether it has to be set aside rather than overwritten. */
  damaged: boolean[]
  /** The subfolder in which both copies wait, already written. `rows` is then empty. */
  staged?: string
}

export function isRemoval({ rows, staged }: FileChange): boolean {
  return rows.length === 0 && !staged
}

export interface Commit {
  folder: string
  changes: FileChange[]
  /** The revision of the manifest, once this commit is done. */
  manifest?: number
  /** Deleted players, who have to go from the copies that were kept of older files too. */
  erased?: string[]
  /** Files of an older format, to be copied into a folder of their own first. */
  keep?: { into: string; names: string[] }
}

/** `overtaken` means that somebody else has saved a later revision, which was left alone. */
export type Outcome = 'saved' | 'overtaken'

/** Resolves once the outcome is certain. If it rejects, the disk holds no part of the commit. */
export type Writer = (commit: Commit) => Promise<Outcome>

export const STAGING_PREFIX = 'staged-'

/** What a write that was cut short leaves behind, in this release or in the first. */
export function sweep(folder: string, inUse: (string | undefined)[] = []): void {
  for (const name of fs.readdirSync(folder)) {
    const isDraft = /\.json\.tmp-\w+$|^draft\.json$/.test(name) || name.startsWith(STAGING_PREFIX)
    if (isDraft && !inUse.includes(name)) fs.rmSync(path.join(folder, name), { recursive: true })
  }
}
