import * as v from 'valibot'
import { MODE_NAMES } from '../engine/games'
import { revisionOf, type Contents, type Reading } from './saved-file'

export interface Row {
  id: string
}

export interface Rows<Known = Row> {
  known: Known[]
  /** Rows that only a later release understands. They are kept as they are. */
  foreign: Row[]
}

export type Schema<Known = Row> = v.GenericSchema<unknown, Known>

function hasUnknownMode(row: Row): boolean {
  return [row, ...Object.values(row)].some((part) => {
    const { mode } = Object(part) as { mode?: unknown }
    return typeof mode === 'string' && !MODE_NAMES.some((name) => name === mode)
  })
}

/** A word in place of one of a fixed few is taken for a later release's choice. */
function isLaterChoice({ type, input, issues }: v.GenericIssue): boolean {
  const isChoice = type === 'picklist' || type === 'variant'
  return (isChoice && typeof input === 'string') || (issues?.some(isLaterChoice) ?? false)
}

export function isRow(value: unknown): value is Row {
  return typeof (Object(value) as Partial<Row>).id === 'string'
}

/** In an intact file no row can be damaged, so one that fails the schema is foreign. */
export function sortRows<Known>(
  rows: unknown[],
  schema: Schema<Known>,
  intact = false,
): Rows<Known> & { bad: number } {
  const sorted = { known: [] as Known[], foreign: [] as Row[], bad: 0 }
  for (const row of rows) {
    // The row itself is kept, not the schema's output, so that unknown fields survive.
    const { issues } = v.safeParse(schema, row)
    if (!issues) sorted.known.push(row as Known)
    else if (isRow(row) && (intact || hasUnknownMode(row) || issues.every(isLaterChoice))) {
      sorted.foreign.push(row)
    } else sorted.bad++
  }
  return sorted
}

function withoutRepeats<Known extends Row>(rows: Known[]): Known[] {
  const seen = new Set<string>()
  return rows.filter(({ id }) => !seen.has(id) && seen.add(id))
}

export type Verdict = 'fine' | 'restored' | 'salvaged' | 'lost' | 'newer' | 'unreadable'

export interface Recovery {
  rows: Rows
  revision: number
  extra?: object
  /** For each copy, whether it has to be set aside rather than overwritten. */
  damaged: boolean[]
  /** The copies differ or are gone, so a commit has to put that right. */
  stale: boolean
  verdict: Verdict
}

/** Gets the most out of a file and its second copy. */
export function recover(readings: Reading[], schema: Schema, isExpected = () => false): Recovery {
  const judged = [...new Set(readings)].map((reading) => {
    const { rows, revision, extra }: Contents =
      'rows' in reading ? reading : { rows: [], revision: 0 }
    const sorted = sortRows(rows, schema, reading.state === 'intact')
    const good = reading.state === 'intact' && sorted.bad === 0
    const damaged = !good && reading.state !== 'missing'
    return { ...sorted, reading, revision, extra, size: rows.length, good, damaged }
  })
  const copies = readings.flatMap((reading) => judged.filter((copy) => copy.reading === reading))
  const [best] = copies.filter((copy) => copy.good).sort((a, b) => b.revision - a.revision)
  const damaged = copies.filter((copy) => copy.damaged)
  // Only a later or longer copy has rows that the good one lacks. In any other, a row that looks
  // new is an old one with a damaged id.
  const sources = best
    ? [best, ...damaged.filter((copy) => copy.revision > best.revision || copy.size > best.size)]
    : damaged
  const has = (state: Reading['state']): boolean => readings.some((copy) => copy.state === state)

  const verdictOf = (): Verdict => {
    if (has('newer')) return 'newer'
    if (!best && has('unreadable')) return 'unreadable'
    if (!best && damaged.length > 0) return 'salvaged'
    if (!best) return isExpected() ? 'lost' : 'fine'
    return damaged.length > 0 || !copies[0]?.good ? 'restored' : 'fine'
  }
  const verdict = verdictOf()
  return {
    rows: {
      known: withoutRepeats(sources.flatMap((copy) => copy.known)),
      foreign: withoutRepeats(sources.flatMap((copy) => copy.foreign)),
    },
    revision: revisionOf(readings),
    extra: best?.extra,
    // A copy that cannot be read cannot be set aside either.
    damaged: copies.map((copy) => copy.damaged && copy.reading.state !== 'unreadable'),
    stale:
      verdict === 'lost' ||
      (sources.length > 0 && copies.some((copy) => !copy.good || copy.revision !== best?.revision)),
    verdict,
  }
}
