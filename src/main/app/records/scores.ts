import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { Outcome } from '#contract/round'
import type { Leaderboard, LeaderboardEntry, LeaderboardInfo } from '#contract/scores'
import type { Setup } from '#contract/setup'
import { UNSIGNED } from '../../engine/core/names'
import { beats, topOf, type Performance } from '../../engine/core/ranking'
import { summaryOf, viewOf } from '../../engine/core/round'
import { leaderboardFor } from '../../engine/games'
import type { ActiveRound, Earned } from '../active-round'
import { currentPlayerId, findPlayer } from '../players/players'
import type { World } from '../world'

function bestId(playerId: string, leaderboard: LeaderboardInfo): string {
  return `${playerId}/${leaderboard.id}`
}

export function entriesOn(world: World, leaderboard: LeaderboardInfo): LeaderboardEntry[] {
  const rows = world.profile.scores.all().filter((row) => row.board === leaderboard.id)
  return topOf(leaderboard, rows).map(({ id, initials, guesses, score, timeMs, at }) => ({
    id,
    initials,
    guesses,
    score,
    timeMs,
    at,
  }))
}

/** Enters a win under the player's last initials at once, so that leaving the prompt loses nothing. */
function enterScore(
  world: World,
  { roundId, playerId }: ActiveRound,
  leaderboard: LeaderboardInfo,
  performance: Performance,
): Outcome['best'] {
  const { scores, bests } = world.profile
  const common = { mode: leaderboard.setup.mode, board: leaderboard.id, ...performance }
  const initials = findPlayer(world.profile, playerId)?.initials ?? UNSIGNED
  const row = { id: roundId, ...common, initials, at: world.now().toISOString() }
  const kept = new Set(
    topOf(leaderboard, [...entriesOn(world, leaderboard), row]).map(({ id }) => id),
  )
  if (kept.has(roundId)) {
    scores.put(row)
    scores.remove((other) => other.board === leaderboard.id && !kept.has(other.id))
  }

  const id = bestId(playerId, leaderboard)
  const old = bests.get(id)
  if (old && !beats(leaderboard, performance, old)) return undefined
  bests.put({ ...old, id, playerId, ...common })
  return old ? 'beaten' : 'first'
}

/** Enters a won round. A puzzle against the clock is only a part of its run. */
export function scoreRound(world: World, ended: ActiveRound): Partial<Earned> | undefined {
  const leaderboard = leaderboardOf(ended)
  const { status, guesses } = viewOf(ended.round)
  if (!leaderboard || ended.clock || status !== 'won') return undefined
  const performance = {
    guesses,
    score: ended.outcome?.score ?? 0,
    timeMs: Math.round(ended.elapsedMs),
  }
  return { best: enterScore(world, ended, leaderboard, performance) }
}

/** Enters a run against the clock that has solved anything. */
export function scoreRun(world: World, run: ActiveRound): Earned {
  const leaderboard = leaderboardOf(run)
  const { solved: score = 0, guesses = 0 } = run.clock ?? {}
  const performance = { guesses, score, timeMs: Math.round(run.elapsedMs) }
  const best =
    leaderboard && score > 0 ? enterScore(world, run, leaderboard, performance) : undefined
  return { score, best, signed: false }
}

export function leaderboardView(world: World, setup: Setup): Result<Leaderboard> {
  const leaderboard = leaderboardFor(setup)
  if (!leaderboard) return refuse('unranked', message('score.unranked'))
  const own = world.profile.bests.get(bestId(currentPlayerId(world.profile), leaderboard))
  const best = own && { guesses: own.guesses, score: own.score, timeMs: own.timeMs }
  return ok({ ...leaderboard, entries: entriesOn(world, leaderboard), ...(best && { best }) })
}

export function clearBoard(world: World, setup: Setup): Result<Leaderboard> {
  const leaderboard = leaderboardFor(setup)
  world.profile.scores.remove((row) => row.board === leaderboard?.id)
  return leaderboardView(world, setup)
}

/** The leaderboard that the round counts for, if it still counts. */
export function leaderboardOf({ round, match, clock }: ActiveRound): LeaderboardInfo | undefined {
  return match || clock?.helped || summaryOf(round).helped
    ? undefined
    : leaderboardFor(round.record.setup)
}
