// Parsed whole, a backup takes many times its size in memory. So its rows are only found here, and
// each is parsed when it is wanted.
import { parseJson } from '../saved-file'

const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,[]{}')
/** The file's object, that of its tables, and a table's array. */
const TABLE_DEPTH = 3
// JSON can be nested too deeply to be saved, or even to be passed to the thread that saves.
const MOST_DEPTH = 32
const MOST_HEAD_BYTES = 1024 * 1024
const MOST_ROWS = 5_000_000
// Five times what the longest word list has.
const MOST_VALUES_IN_ROW = 1_000_000

export interface Outline {
  /** The file, with each table's number in `cuts` in place of its rows. */
  head: unknown
  /** For each table, where its opening bracket, the commas between its rows and its end are. */
  cuts: number[][]
}

function endOfString(json: Buffer, start: number): number {
  let at = start + 1
  while (at < json.length && json[at] !== QUOTE) at += json[at] === BACKSLASH ? 2 : 1
  return at
}

/** It checks no more of the syntax than it needs, as every byte is parsed later. */
export function outlineOf(json: Buffer): Outline | 'malformed' | 'too-big' {
  const head: Buffer[] = []
  const cuts: number[][] = []
  let table: number[] | undefined
  let [depth, copied, rows, values, field] = [0, 0, 0, 0, '']
  let headRoom = MOST_HEAD_BYTES

  for (let at = 0; at < json.length; at++) {
    const byte = json[at]
    if (!table && --headRoom < 0) return 'malformed'
    if (byte === QUOTE) {
      const end = endOfString(json, at)
      if (depth === 1) field = json.toString('utf8', at + 1, Math.min(end, at + 10))
      at = end
    } else if (byte === COMMA && table) {
      if (depth === TABLE_DEPTH) {
        table.push(at)
        rows++
        values = 0
      }
      if (rows > MOST_ROWS || ++values > MOST_VALUES_IN_ROW) return 'too-big'
    } else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) {
      if (++depth > MOST_DEPTH) return 'malformed'
      if (depth !== TABLE_DEPTH || field !== 'tables') continue
      if (byte !== OPEN_ARRAY) return 'malformed'
      head.push(json.subarray(copied, at), Buffer.from(`[${cuts.length}`))
      cuts.push((table = [at]))
    } else if (
      (byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) &&
      depth-- === TABLE_DEPTH &&
      table
    ) {
      table.push(at)
      copied = at
      table = undefined
    }
  }
  if (depth !== 0) return 'malformed'
  return { head: parseJson(Buffer.concat([...head, json.subarray(copied)])), cuts }
}

export function countRows(json: Buffer, cuts: number[]): number {
  return cuts.length === 2 && textOfRow(json, cuts, 0).trim() === '' ? 0 : cuts.length - 1
}

export function textOfRow(json: Buffer, cuts: number[], row: number): string {
  return json.toString('utf8', (cuts[row] ?? 0) + 1, cuts[row + 1])
}
