import * as v from 'valibot'
import { MODE_NAMES } from '../engine/modes'
import type { Reading } from './saved-file'

export interface Row {
  id: string
}

export interface SortedRows<Known> {
  known: Known[]
  /** Rows of a mode that this version lacks. They are kept as they are. */
  foreign: unknown[]
  bad: number
}

export function sortRows<Known>(
  rows: unknown[],
  schema: v.GenericSchema<unknown, Known>,
): SortedRows<Known> {
  const sorted: SortedRows<Known> = { known: [], foreign: [], bad: 0 }
  for (const row of rows) {
    const { mode } = Object(row) as { mode?: unknown }
    if (typeof mode === 'string' && !MODE_NAMES.some((name) => name === mode))
      sorted.foreign.push(row)
    // The row itself is kept, not the schema's output, so that unknown fields survive.
    else if (v.safeParse(schema, row).success) sorted.known.push(row as Known)
    else sorted.bad++
  }
  return sorted
}

export function withoutRepeats<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>()
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)))
}

export interface Recovery<Known> extends Omit<SortedRows<Known>, 'bad'> {
  revision: number
  /** For each copy, whether it has to be set aside rather than overwritten. */
  damaged: boolean[]
  /** The copies differ, so both have to be written again. */
  stale: boolean
  verdict: 'fine' | 'restored' | 'salvaged' | 'newer' | 'unreadable'
}

/** Gets the most out of a file and its second copy. */
export function recover<Known extends Row>(
  readings: Reading[],
  schema: v.GenericSchema<unknown, Known>,
): Recovery<Known> {
  const copies = readings.map((reading) => {
    const { rows, revision } = 'rows' in reading ? reading : { rows: [], revision: 0 }
    const sorted = sortRows(rows, schema)
    const good = reading.state === 'intact' && sorted.bad === 0
    const damaged = !good && reading.state !== 'missing'
    return { ...sorted, state: reading.state, revision, size: rows.length, good, damaged }
  })
  const [best] = copies.filter((copy) => copy.good).sort((a, b) => b.revision - a.revision)
  const damaged = copies.filter((copy) => copy.damaged)
  // Only a later or longer copy has rows that the good one lacks. In any other, a row that looks
  // new is an old one with a damaged id.
  const sources = best
    ? [best, ...damaged.filter((copy) => copy.revision > best.revision || copy.size > best.size)]
    : damaged
  const has = (state: Reading['state']): boolean => copies.some((copy) => copy.state === state)

  const verdictOf = (): Recovery<Known>['verdict'] => {
    if (has('newer')) return 'newer'
    if (!best && has('unreadable')) return 'unreadable'
    if (!best) return damaged.length > 0 ? 'salvaged' : 'fine'
    return damaged.length > 0 || !copies[0]?.good ? 'restored' : 'fine'
  }
  return {
    known: withoutRepeats(
      sources.flatMap((copy) => copy.known),
      (row) => row.id,
    ),
    foreign: withoutRepeats(
      sources.flatMap((copy) => copy.foreign),
      JSON.stringify,
    ),
    revision: best?.revision ?? 0,
    damaged: copies.map((copy) => copy.damaged),
    stale:
      sources.length > 0 && copies.some((copy) => !copy.good || copy.revision !== best?.revision),
    verdict: verdictOf(),
  }
}
