import * as v from 'valibot'
import { amount, count } from '#contract/schemas'
import type { GameStatistics } from '#contract/statistics'
import type { RoundSummary } from './game'

export const DAYS_OF_SKILL = 60

/** All the rounds of one game, summed up so that it does not grow with their number. */
export const totalsSchema = v.object({
  played: count,
  won: count,
  streak: count,
  bestStreak: count,
  spreads: v.array(
    v.object({
      /** The id of the chart. */
      name: v.string(),
      unit: v.picklist(['guesses', 'misses']),
      counts: v.array(count),
      /** Rounds that were lost have no count. */
      lost: v.optional(count),
      perfect: v.array(amount),
    }),
  ),
  skill: v.array(v.object({ period: v.string(), sum: amount, rounds: count })),
})
export type Totals = v.InferOutput<typeof totalsSchema>
type Spread = Totals['spreads'][number]

export const NO_TOTALS: Totals = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  spreads: [],
  skill: [],
}

function addUp(a: number[], b: number[]): number[] {
  const length = Math.max(a.length, b.length)
  return Array.from({ length }, (_, at) => Math.round(((a[at] ?? 0) + (b[at] ?? 0)) * 1e3) / 1e3)
}

function joinSpreads(spreads: Spread[]): Spread[] {
  const byName = new Map<string, Spread>()
  for (const spread of spreads) {
    const { counts = [], lost = 0, perfect = [] } = byName.get(spread.name) ?? {}
    byName.set(spread.name, {
      ...spread,
      counts: addUp(counts, spread.counts),
      lost: lost + (spread.lost ?? 0),
      perfect: addUp(perfect, spread.perfect),
    })
  }
  return [...byName.values()]
}

/** Sums each period, and folds all but the latest days into their months. */
function joinSkill(entries: Totals['skill']): Totals['skill'] {
  const days = entries.map(({ period }) => period).filter((period) => period.length > 7)
  const keptDays = new Set([...new Set(days)].sort().slice(-DAYS_OF_SKILL))
  const byPeriod = new Map<string, Totals['skill'][number]>()
  for (const entry of entries) {
    const period = keptDays.has(entry.period) ? entry.period : entry.period.slice(0, 7)
    const { sum = 0, rounds = 0 } = byPeriod.get(period) ?? {}
    byPeriod.set(period, { period, sum: sum + entry.sum, rounds: rounds + entry.rounds })
  }
  return [...byPeriod.values()].sort((a, b) => (a.period < b.period ? -1 : 1))
}

/** A win with help is played, but is not won, and leaves the streak and the chart as they were. */
export function addRound(
  totals: Totals,
  result: 'won' | 'helped' | 'lost',
  spread: RoundSummary['spread'],
): Totals {
  const won = result === 'won'
  const streak = result === 'lost' ? 0 : totals.streak + Number(won)
  const counts = won ? [...Array<number>(spread.count).fill(0), 1] : []
  const own = { name: spread.chart, unit: spread.unit, counts, lost: Number(!won), perfect: [] }
  const added = result === 'helped' ? [] : [own]
  return {
    ...totals,
    played: totals.played + 1,
    won: totals.won + Number(won),
    streak,
    bestStreak: Math.max(totals.bestStreak, streak),
    spreads: joinSpreads([...totals.spreads, ...added]),
  }
}

/** Adds the coach's marks for one round: its skill, and how the best play would have ended it. */
export function addGrade(
  totals: Totals,
  date: string,
  { chart: name, unit }: RoundSummary['spread'],
  { skill, perfect }: { skill?: number; perfect?: number[] },
): Totals {
  return {
    ...totals,
    ...(perfect && {
      spreads: joinSpreads([...totals.spreads, { name, unit, counts: [], perfect }]),
    }),
    ...(skill !== undefined && {
      skill: joinSkill([...totals.skill, { period: date, sum: skill, rounds: 1 }]),
    }),
  }
}

/** Release 1 counted a lost word as six misses. An evil keeper's lives vary, so there it cannot be told. */
function withLossesApart(spread: Spread): Spread {
  if (spread.unit !== 'misses' || spread.name === 'evil') return spread
  return { ...spread, counts: spread.counts.slice(0, 6), lost: spread.counts[6] ?? 0 }
}

/** Joins what release 1 had summed up on several computers, the most recently used one last. */
export function joinOldTotals(all: Totals[]): Totals {
  return {
    played: all.reduce((sum, totals) => sum + totals.played, 0),
    won: all.reduce((sum, totals) => sum + totals.won, 0),
    streak: all.at(-1)?.streak ?? 0,
    bestStreak: Math.max(0, ...all.map((totals) => totals.bestStreak)),
    spreads: joinSpreads(all.flatMap((totals) => totals.spreads).map(withLossesApart)),
    skill: joinSkill(all.flatMap((totals) => totals.skill)),
  }
}

export function summarise({
  played,
  won,
  streak,
  bestStreak,
  spreads,
  skill,
}: Totals): Omit<GameStatistics, 'mode' | 'spreads'> & Pick<Totals, 'spreads'> {
  const means = skill.map(({ period, sum, rounds }) => ({
    period,
    skill: Math.round(sum / rounds),
  }))
  return { played, won, streak, bestStreak, spreads, skill: means }
}
