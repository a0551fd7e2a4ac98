import * as v from 'valibot'
import { count, id } from '#contract/schemas'
import { localDate, oldestFirst } from '../../engine/core/calendar'
import { collectionAfter, collectionSchema, NO_COLLECTION } from '../../engine/core/collection'
import { experienceAfter, experienceSchema, NO_EXPERIENCE } from '../../engine/core/experience'
import { learntAfter, learntSchema, NOTHING_LEARNT } from '../../engine/core/learning'
import { replay, summaryOf, viewOf } from '../../engine/core/round'
import {
  addGrade,
  addRound,
  joinOldTotals,
  NO_TOTALS,
  totalsSchema,
} from '../../engine/core/totals'
import type { Profile } from '../../storage/profile'
import type { OldTotalsRow, RoundRow } from '../../storage/rows'
import type { ActiveRound } from '../active-round'
import type { World } from '../world'

/** Of each game. */
const RECENT_ROUNDS = 30
// Rounds to a file, so that a long history makes the next round no dearer to save.
const PAGE = 100

/** Kept sums of any other shape, such as another release's, are worked out afresh. */
const sumsSchema = v.object({
  id,
  rounds: count,
  /** With their ids in the table of rounds, oldest first. */
  recent: v.array(v.object({ id: v.string(), mode: id, graded: v.boolean() })),
  totals: v.record(id, totalsSchema),
  experience: experienceSchema,
  collection: collectionSchema,
  learnt: learntSchema,
})
type Sums = v.InferOutput<typeof sumsSchema>

/** Every finished round of a player, oldest first. It reads all their files. */
export function roundsOf(profile: Profile, playerId: string): RoundRow[] {
  const rounds = profile.rounds.within(playerId).all()
  return rounds.sort((a, b) => oldestFirst(a, b) || a.number - b.number || (a.id < b.id ? -1 : 1))
}

/** How many steps a player had climbed in release 1, which had no ratings. */
export function firstReleaseLevel(profile: Profile, playerId: string): number {
  return profile.players.get(playerId)?.rung ?? 0
}

/** A round enters the history twice: when it is played, and when the coach has graded it. */
type Fact = { type: 'played' | 'graded'; row: RoundRow }

function isHeldBy(totals: OldTotalsRow, { old, mode, roundId, at }: RoundRow): boolean {
  return (
    old === true &&
    mode === totals.mode &&
    (at < totals.holdsAllBefore || totals.holds.includes(roundId))
  )
}

function factsOf(row: RoundRow): Fact[] {
  return [{ type: 'played', row }, ...(row.grade ? [{ type: 'graded', row } as const] : [])]
}

/** The one step by which statistics grow, whether a round has just ended or all are read again. */
function after(profile: Profile, sums: Sums, { type, row }: Fact): Sums {
  const { id, mode, playerId, grade = {} } = row
  const round = replay(row.record)
  const { helped, spread } = summaryOf(round)
  const totals = sums.totals[mode] ?? NO_TOTALS
  if (type === 'graded') {
    return {
      ...sums,
      recent: sums.recent.map((each) => (each.id === id ? { ...each, graded: true } : each)),
      totals: { ...sums.totals, [mode]: addGrade(totals, row.date, spread, grade) },
    }
  }
  const isCounted =
    row.old &&
    profile.oldTotals
      .within(playerId)
      .all()
      .some((old) => isHeldBy(old, row))
  const result = viewOf(round).status === 'lost' ? 'lost' : helped ? 'helped' : 'won'
  const oldest = sums.recent.filter((each) => each.mode === mode).at(-RECENT_ROUNDS)
  return {
    ...sums,
    rounds: sums.rounds + 1,
    recent: [...sums.recent.filter((each) => each !== oldest), { id, mode, graded: false }],
    totals: { ...sums.totals, [mode]: isCounted ? totals : addRound(totals, result, spread) },
    experience: experienceAfter(
      sums.experience,
      round,
      row.date,
      firstReleaseLevel(profile, playerId),
    ),
    collection: collectionAfter(sums.collection, round),
    learnt: learntAfter(sums.learnt, round),
  }
}

function fold(profile: Profile, from: Sums, facts: Fact[]): Sums {
  const sums = facts.reduce((before, fact) => after(profile, before, fact), from)
  if (sums.rounds > 0) profile.statistics.put(sums)
  return sums
}

/** What a player's rounds add up to. It is kept, and is worked out again whenever it is missing. */
export function statisticsOf(profile: Profile, playerId: string): Sums {
  const kept = profile.statistics.get(playerId)
  if (v.is(sumsSchema, kept)) return kept
  const old = profile.oldTotals.within(playerId).all().sort(oldestFirst)
  const totals = Object.fromEntries(
    old.map(({ mode }) => [mode, joinOldTotals(old.filter((row) => row.mode === mode))]),
  )
  const facts = roundsOf(profile, playerId).flatMap(factsOf)
  // Sums that lack a file must not outlast this launch.
  if (profile.files.locked.has('rounds') || profile.files.locked.has('oldTotals')) {
    for (const file of profile.statistics.within(playerId).files()) file.locked = true
  }
  const none = {
    id: playerId,
    rounds: 0,
    recent: [],
    totals,
    experience: NO_EXPERIENCE,
    collection: NO_COLLECTION,
    learnt: NOTHING_LEARNT,
  }
  return fold(profile, none, facts)
}

/** The latest of each game, oldest first. */
export function recentRounds(profile: Profile, playerId: string): RoundRow[] {
  return statisticsOf(profile, playerId).recent.flatMap(({ id }) => profile.rounds.get(id) ?? [])
}

/** It reads only that round's file. */
export function recentRound(
  profile: Profile,
  playerId: string,
  roundId: string,
): RoundRow | undefined {
  const found = statisticsOf(profile, playerId).recent.find(({ id }) => id.endsWith(`/${roundId}`))
  return found && profile.rounds.get(found.id)
}

export function latestUngraded(profile: Profile, playerId: string): RoundRow | undefined {
  const found = statisticsOf(profile, playerId).recent.findLast(({ graded }) => !graded)
  const row = found && profile.rounds.get(found.id)
  return row?.grade ? undefined : row
}

export function logRound(
  world: World,
  { roundId, playerId, round, daily }: ActiveRound,
): undefined {
  const { profile } = world
  const before = statisticsOf(profile, playerId)
  const row: RoundRow = {
    id: `${playerId}/${Math.floor(before.rounds / PAGE)}/${roundId}`,
    roundId,
    number: before.rounds,
    mode: round.record.setup.mode,
    playerId,
    at: world.now().toISOString(),
    date: localDate(world.now()),
    record: round.record,
    ...(daily && { daily }),
    ...(summaryOf(round).helped && { grade: {} }),
  }
  profile.rounds.put(row)
  fold(profile, before, factsOf(row))
}

/** Keeps a move that came after the end, and that changes nothing which is summed up. */
export function amendRound(profile: Profile, { playerId, roundId, round }: ActiveRound): void {
  const row = recentRound(profile, playerId, roundId)
  if (row) profile.rounds.put({ ...row, record: round.record })
}

/** Takes a round out again. One that release 1 had already summed up cannot be. */
export function unlogRound(profile: Profile, { playerId, roundId }: ActiveRound): boolean {
  const row = recentRound(profile, playerId, roundId)
  if (!row || row.old) return false
  profile.rounds.delete(row.id)
  profile.statistics.delete(playerId)
  return true
}

export function logGrade(profile: Profile, id: string, grade: RoundRow['grade']): void {
  const ungraded = profile.rounds.get(id)
  // Its player may have been deleted meanwhile.
  if (!ungraded || ungraded.grade) return
  const before = statisticsOf(profile, ungraded.playerId)
  const row = { ...ungraded, grade }
  profile.rounds.put(row)
  fold(profile, before, [{ type: 'graded', row }])
}
