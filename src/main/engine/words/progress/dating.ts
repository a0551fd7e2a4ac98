// A school computer's clock may say anything. The order of its tries is sure, and their dates are not.

import { groupBy } from '../../core/arrays'
import { DAY_MS } from '../../core/calendar'

/** No try is older than the game. */
const FIRST_MS = Date.UTC(2024, 0)
/** A wrong clock still measures the time between two tries, unless it was set again in between. */
const LONGEST_GAP_MS = 60 * DAY_MS

export interface Stamped {
  /** By the clock of the computer where it was made. */
  at: string
  /** That computer, and its place among the tries made there. Release 2 noted neither. */
  computer?: string
  order?: number
  /** By the teacher's clock: when that computer's class file was saved, and when the try came back. */
  since?: string
  received?: string
}

/** A try whose date cannot be true was made between `at` and `until`. */
export type Dated<Item> = Item & { until?: string }

interface Bounded<Item> {
  item: Item
  time: number
  earliest: number
  latest: number
}

/** Both ends are read off one clock, this computer's, and only where they make sense. */
function bounded<Item extends Stamped>(item: Item, now: number): Bounded<Item> {
  const believed = (time: number, otherwise: number): number =>
    time >= FIRST_MS ? time : otherwise
  const present = believed(now, Infinity)
  const latest = Math.min(present, believed(Date.parse(item.received ?? ''), Infinity))
  const since = item.received ? believed(Date.parse(item.since ?? ''), FIRST_MS) : FIRST_MS
  return { item, time: Date.parse(item.at), earliest: since <= latest ? since : FIRST_MS, latest }
}

/** Clocks that are only some hours apart are both right enough. */
function isPossible({ time, earliest, latest }: Bounded<unknown>): boolean {
  return time >= earliest - DAY_MS && time <= latest + DAY_MS
}

/** Dates a run of tries between two that can be believed, keeping the time between them. */
function placed<Item>(run: Bounded<Item>[], after: number, before: number): Dated<Item>[] {
  const gaps = run.map(({ time }, at) => time - (run[at - 1]?.time ?? time))
  let time = after
  return run.map(({ item, earliest, latest, time: own }, at) => {
    const gap = gaps[at] ?? 0
    const until = Math.max(time, Math.min(before, latest))
    const start = Math.max(time + (gap > 0 && gap < LONGEST_GAP_MS ? gap : 0), earliest)
    // With nothing at all to go by, a clock that is behind is left to tell the days apart.
    const isAdrift = after < FIRST_MS && earliest === FIRST_MS
    time = Math.min(until, isAdrift ? Math.max(time, own) : start)
    const dates = [time, Math.min(until, Date.UTC(9999, 0))].map((ms) => new Date(ms).toISOString())
    return { ...item, at: dates[0], until: dates[1] }
  })
}

function datedInOrder<Item>(tries: Bounded<Item>[]): Dated<Item>[] {
  const dated: Dated<Item>[] = []
  let [run, last]: [Bounded<Item>[], number] = [[], -Infinity]
  for (const each of tries) {
    if (!isPossible(each) || each.time < last - DAY_MS) {
      run.push(each)
      continue
    }
    const time = Math.max(last, Math.min(each.time, each.latest))
    const item = time === each.time ? each.item : { ...each.item, at: new Date(time).toISOString() }
    dated.push(...placed(run, last, time), item as Dated<Item>)
    ;[run, last] = [[], time]
  }
  return [...dated, ...placed(run, last, Infinity)]
}

/** Unnumbered tries of several computers lie mixed. One with an impossible date follows the one before it. */
function inOrder<Item extends Stamped>(tries: Bounded<Item>[]): Bounded<Item>[] {
  let before = 0
  return tries
    .map((each) => ({
      each,
      key: each.item.order ?? (before = isPossible(each) ? each.time : before),
    }))
    .sort((a, b) => a.key - b.key)
    .map(({ each }) => each)
}

/** Tries in the order in which they were made, with dates that never go back and are not yet to come. */
export function asMade<Item extends Stamped>(tries: Item[], now: number): Dated<Item>[] {
  return [...groupBy(tries, ({ computer }) => computer).values()]
    .flatMap((own) => datedInOrder(inOrder(own.map((item) => bounded(item, now)))))
    .sort((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)))
}
