import { message } from '#catalogue/message'
import type { PastDaily } from '#contract/round'
import { ok, refuse, type Result } from '#contract/result'
import type { ModeName } from '#contract/setup'
import { dayOf } from '../../engine/calendar'
import { MODES } from '../../engine/modes'
import { apply, isOver, replay, viewOf } from '../../engine/round'
import type { Game } from '../game'
import { currentPlayerId } from '../players/players'
import type { ActiveRound } from '../rounds/active-round'
import { dailySlot, findInSlot } from '../rounds/current'
import { dealRound } from '../rounds/dealer'
import { roundView } from '../rounds/view'
import { roundsOf } from '../statistics/log'

function asPlayed(game: Game, playerId: string, mode: ModeName, date: string): ActiveRound | null {
  const kept = findInSlot(game, dailySlot(playerId, mode, date))
  if (kept && isOver(kept.round)) return kept
  const row = roundsOf(game.profile, playerId).find(
    (row) => row.daily === date && row.mode === mode,
  )
  if (!row) return null
  const round = replay(row.record)
  return { roundId: row.roundId, playerId, round, daily: date, elapsedMs: 0, runningSince: null }
}

/** A daily that the current player has finished. Looking at it changes nothing. */
export async function pastDaily(
  game: Game,
  mode: ModeName,
  date: string,
): Promise<Result<PastDaily>> {
  const playerId = currentPlayerId(game.profile)
  const setup = MODES[mode].daily?.setup
  if (!setup || !game.profile.dailies.get(dailySlot(playerId, mode, date))) {
    return refuse('daily-not-done', message('daily.not-done'))
  }
  const played = asPlayed(game, playerId, mode, date)
  if (played) return ok({ secret: viewOf(played.round).secret, round: roundView(game, played) })

  // Release 1 backed up a daily's result without its moves, but the date still gives the answer.
  const dealt = await dealRound(game, playerId, setup, dayOf(new Date(`${date}T12:00`)))
  const shown = dealt.ok ? apply(dealt.value.round, { type: 'give-up' }) : dealt
  return shown.ok ? ok({ secret: viewOf(shown.value).secret }) : shown
}
