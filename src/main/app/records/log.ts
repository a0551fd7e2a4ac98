import { dateOf, dayOf } from '../../engine/core/calendar'
import { replay, summaryOf, viewOf, type Round } from '../../engine/core/round'
import {
  addPerfectPlay,
  addRound,
  addSkill,
  joinTotals,
  NO_TOTALS,
  type Totals,
} from '../../engine/core/totals'
import { NO_EXPERIENCE, experienceAfter } from '../../engine/words/experience'
import type { Profile } from '../../storage/profile'
import type { OldTotalsRow, RoundRow, StatisticsRow } from '../../storage/rows'
import type { World } from '../world'
import type { ActiveRound } from '../active-round'

const RECENT_ROUNDS = 30
// Rounds to a file, so that a long history makes the next round no dearer to save.
const PAGE = 100

const inOrder = (a: { at: string }, b: { at: string }): number =>
  Date.parse(a.at) - Date.parse(b.at)

/** Every finished round of a player, oldest first. It reads all their files. */
export function roundsOf(profile: Profile, playerId: string): RoundRow[] {
  const rounds = profile.rounds.within(playerId).all()
  return rounds.sort((a, b) => inOrder(a, b) || a.number - b.number || (a.id < b.id ? -1 : 1))
}

function rungOf(profile: Profile, playerId: string): number {
  return profile.players.get(playerId)?.rung ?? 0
}

function withRound(totals: Totals, round: Round): Totals {
  const { helped, spread } = summaryOf(round)
  const won = viewOf(round).status === 'won'
  if (won && helped) return addRound(totals, 'helped', null)
  return addRound(totals, won ? 'won' : 'lost', isCharted(round) ? spread : null)
}

/** A lost round of numbers has no count of guesses to set beside perfect play. */
export function isCharted(round: Round): boolean {
  const { status, guesses } = viewOf(round)
  const { helped, spread } = summaryOf(round)
  return !helped && guesses > 0 && (status === 'won' || spread.unit === 'misses')
}

function withGrade(totals: Totals, { grade, date, record }: RoundRow): Totals {
  const skilled = grade?.skill === undefined ? totals : addSkill(totals, date, grade.skill)
  if (!grade?.perfect) return skilled
  return addPerfectPlay(skilled, summaryOf(replay(record)).spread, grade.perfect)
}

function isHeldBy(totals: OldTotalsRow, { old, mode, roundId, at }: RoundRow): boolean {
  return (
    old === true &&
    mode === totals.mode &&
    (at < totals.holdsAllBefore || totals.holds.includes(roundId))
  )
}

function workOut(profile: Profile, playerId: string): StatisticsRow {
  const rounds = roundsOf(profile, playerId)
  const old = profile.oldTotals.within(playerId).all().sort(inOrder)
  const totals: StatisticsRow['totals'] = {}
  for (const { mode } of old) totals[mode] = joinTotals(old.filter((row) => row.mode === mode))
  let experience = NO_EXPERIENCE
  for (const row of rounds) {
    const round = replay(row.record)
    experience = experienceAfter(experience, round, rungOf(profile, playerId))
    const sums = totals[row.mode] ?? NO_TOTALS
    const isCounted = old.some((held) => isHeldBy(held, row))
    totals[row.mode] = withGrade(isCounted ? sums : withRound(sums, round), row)
  }
  const recent = rounds.slice(-RECENT_ROUNDS).map(({ id }) => id)
  return { id: playerId, rounds: rounds.length, recent, totals, experience }
}

/** What a player's rounds add up to. It is kept, and is worked out again whenever it is missing. */
export function statisticsOf(profile: Profile, playerId: string): StatisticsRow {
  const kept = profile.statistics.get(playerId)
  if (kept) return kept
  const statistics = workOut(profile, playerId)
  // Sums that lack a file must not outlast this launch.
  if (profile.files.locked.has('rounds') || profile.files.locked.has('oldTotals')) {
    for (const file of profile.statistics.within(playerId).files()) file.locked = true
  }
  if (statistics.rounds > 0) profile.statistics.put(statistics)
  return statistics
}

/** Oldest first. */
export function recentRounds(profile: Profile, playerId: string): RoundRow[] {
  return statisticsOf(profile, playerId).recent.flatMap((id) => profile.rounds.get(id) ?? [])
}

export function logRound(world: World, { roundId, playerId, round, daily }: ActiveRound): void {
  const old = statisticsOf(world.profile, playerId)
  const { mode } = round.record.setup
  const row: RoundRow = {
    id: `${playerId}/${Math.floor(old.rounds / PAGE)}/${roundId}`,
    roundId,
    number: old.rounds,
    mode,
    playerId,
    at: world.now().toISOString(),
    date: dateOf(dayOf(world.now())),
    record: round.record,
    ...(daily && { daily }),
    ...(summaryOf(round).helped && { grade: {} }),
  }
  world.profile.rounds.put(row)
  world.profile.statistics.put({
    ...old,
    rounds: old.rounds + 1,
    recent: [...old.recent, row.id].slice(-RECENT_ROUNDS),
    totals: { ...old.totals, [mode]: withRound(old.totals[mode] ?? NO_TOTALS, round) },
    experience: experienceAfter(old.experience, round, rungOf(world.profile, playerId)),
  })
}

/** Takes a round out again. One that release 1 had already summed up cannot be. */
export function unlogRound(profile: Profile, { playerId, roundId }: ActiveRound): boolean {
  const row = recentRounds(profile, playerId).find((row) => row.roundId === roundId)
  if (!row || row.old) return false
  profile.rounds.delete(row.id)
  profile.statistics.delete(playerId)
  return true
}

export function logGrade(profile: Profile, id: string, grade: RoundRow['grade']): void {
  const row = profile.rounds.get(id)
  // Its player may have been deleted meanwhile.
  if (!row || row.grade) return
  const old = statisticsOf(profile, row.playerId)
  const graded = { ...row, grade }
  profile.rounds.put(graded)
  const sums = withGrade(old.totals[row.mode] ?? NO_TOTALS, graded)
  profile.statistics.put({ ...old, totals: { ...old.totals, [row.mode]: sums } })
}
