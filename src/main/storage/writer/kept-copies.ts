// Copies of damaged files, and of files in an older format, which are kept for whoever needs them.
import fs from 'node:fs'
import path from 'node:path'
import { copiesOf, envelopeOf, hashOf, parseJson, type Commit } from '../saved-file'
import { remove, write } from './disk'

const DAMAGED = 'damaged'
const isKept = (name: string): boolean => name === DAMAGED || /^version-\d+$/.test(name)

function copyInto(folder: string, name: string, file: string): void {
  if (!fs.existsSync(file)) return
  const copy = path.join(folder, name)
  fs.mkdirSync(folder, { recursive: true })
  if (fs.statSync(file).isDirectory()) {
    fs.cpSync(file, copy, { recursive: true })
    remove(file)
  } else {
    fs.writeFileSync(copy, fs.readFileSync(file), { flush: true })
  }
}

export function keepOldFormat(folder: string, { into, names }: NonNullable<Commit['keep']>): void {
  for (const file of names.flatMap((name) => copiesOf(folder, name))) {
    copyInto(path.join(folder, into), path.basename(file), file)
  }
}

export function setAside(folder: string, file: string): void {
  // By the file's own date, so that a commit which is tried again and again makes one copy.
  const stamp = fs.statSync(file, { throwIfNoEntry: false })?.mtime.toISOString()
  if (!stamp) return
  const name = path.relative(folder, file).replaceAll(path.sep, '-')
  copyInto(path.join(folder, DAMAGED), `${stamp.replace(/[:.]/g, '-')}-${name}`, file)
}

/** A file that can be read loses the players' rows. Any other goes, if it may be about them. */
function eraseFrom(file: string, playerIds: string[]): void {
  const marks = playerIds
    .map((id) => JSON.stringify(id).slice(0, -1))
    .flatMap((opening) => [`${opening}"`, `${opening}/`])
  const mentions = (text: string): boolean => marks.some((mark) => text.includes(mark))
  const name = path.basename(file)
  if (playerIds.some((id) => name.includes(hashOf(id)))) return remove(file)

  const bytes = fs.readFileSync(file)
  const { version, revision, rows } = Object(parseJson(bytes)) as Record<string, unknown>
  if (!Array.isArray(rows)) {
    // Damage may have taken a player's id and left their name. UTF-16 puts a NUL by each letter.
    if (name.includes('players') || mentions(bytes.toString().replaceAll('\0', ''))) remove(file)
    return
  }
  const others = rows.filter((row) => !mentions(JSON.stringify(row)))
  if (others.length === rows.length) return
  write(file, { ...envelopeOf({ revision: Number(revision) || 0, rows: others }), version })
}

export function eraseFromKeptCopies(folder: string, playerIds: string[]): void {
  const entries = fs
    .readdirSync(folder)
    .filter(isKept)
    .flatMap((name) =>
      fs.readdirSync(path.join(folder, name), { recursive: true, withFileTypes: true }),
    )
  for (const entry of entries.filter((entry) => entry.isFile())) {
    const file = path.join(entry.parentPath, entry.name)
    try {
      eraseFrom(file, playerIds)
    } catch {
      // It is too damaged to be gone through, or the disk has no room for what is left of it.
      remove(file)
    }
  }
}
