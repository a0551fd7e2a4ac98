import { ok, type Result } from '#contract/result'
import type { ModeName } from '#contract/setup'
import type { RecentRound, Statistics } from '#contract/statistics'
import { dateOf, dayOf } from '../../engine/calendar'
import { MODE_NAMES, MODES } from '../../engine/modes'
import { isReviewable, replay, summaryOf, viewOf } from '../../engine/round'
import { addRound, NO_TOTALS, summarise } from '../../engine/totals'
import { deviceOf } from '../../storage/profile'
import type { RecentRow } from '../../storage/rows'
import { trimRecent } from '../../storage/tables'
import { wakeSolverFor, type Game } from '../game'
import { findPlayer, unknownPlayer } from '../players/players'
import type { ActiveRound } from '../rounds/active-round'

export function totalsId(game: Game, playerId: string, mode: ModeName): string {
  return `${playerId}/${mode}/${deviceOf(game.profile).origin}`
}

/** False if the round was counted already, as when a crash has made it end twice. */
export function countRound(game: Game, { roundId, playerId, round }: ActiveRound): boolean {
  const { totals, recent } = game.profile
  const { mode, status, guesses } = viewOf(round)
  const id = totalsId(game, playerId, mode)
  const old = totals.get(id)
  if (old?.lastRound === roundId) return false

  const { helped, spread } = summaryOf(round)
  const won = status === 'won'
  // A lost round of numbers has no count of guesses to set beside perfect play.
  const charted = !helped && guesses > 0 && (won || spread.unit === 'misses')
  const at = game.now().toISOString()
  const sums = addRound(old ?? NO_TOTALS, won, charted ? spread : null)
  totals.put({ ...sums, id, mode, playerId, lastRound: roundId, at })

  const date = dateOf(dayOf(game.now()))
  const row = {
    id: roundId,
    mode,
    playerId,
    at,
    date,
    record: round.record,
    graded: helped,
    charted,
  }
  recent.replace(trimRecent([...recent.all().filter((other) => other.id !== roundId), row]))
  return true
}

function presentRecent({ id, at, record }: RecentRow): RecentRound {
  const round = replay(record)
  const { mode, subtitle, status, guesses, secret } = viewOf(round)
  const reviewable = isReviewable(round)
  return { id, at, mode, subtitle, won: status === 'won', guesses, secret, reviewable }
}

export function statistics(game: Game, playerId: string): Result<Statistics> {
  if (!findPlayer(game.profile, playerId)) return unknownPlayer()
  const own = game.profile.totals
    .all()
    .filter((row) => row.playerId === playerId)
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
  const recent = game.profile.recent.all().filter((row) => row.playerId === playerId)
  // Any of these rounds is one click from its review.
  for (const mode of new Set(recent.map((row) => MODES[row.mode]))) {
    if (mode.coach) wakeSolverFor(game, mode)
  }
  return ok({
    games: MODE_NAMES.map((mode) => {
      const { spreads, ...sums } = summarise(own.filter((row) => row.mode === mode))
      const named = spreads.map((spread) => ({
        ...spread,
        name: MODES[mode].chartName(spread.name),
      }))
      return { mode, ...sums, spreads: named }
    }),
    recent: recent.map(presentRecent).reverse(),
  })
}
