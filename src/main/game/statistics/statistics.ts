import { ok, type Result } from '#contract/result'
import type { RecentRound, Statistics } from '#contract/statistics'
import { dateOf, dayOf } from '../../engine/calendar'
import { MODE_NAMES, MODES } from '../../engine/modes'
import { isReviewable, replay, summaryOf, viewOf } from '../../engine/round'
import { NO_TOTALS, summarise } from '../../engine/totals'
import type { RoundRow } from '../../storage/rows'
import type { Game } from '../game'
import { currentPlayerId, findPlayer, playersOf, unknownPlayer } from '../players/players'
import { ratingOf } from '../players/rating'
import { optionsOf } from '../players/word-options'
import { dailySlot, findInSlot } from '../rounds/current'
import { wakeSolverFor } from '../rounds/wake-solver'
import { recentRounds, roundsOf, statisticsOf } from './log'

/** A daily that the player who is looking can still play: today's, a later one, or a begun one. */
function isSpoiler(game: Game, { daily, record }: RoundRow): boolean {
  if (!daily) return false
  const slot = dailySlot(currentPlayerId(game.profile), record.setup, daily)
  if (game.profile.dailies.get(slot)) return false
  return daily >= dateOf(dayOf(game.now())) || findInSlot(game, slot) !== null
}

/** One of the current player's rounds or of anyone's recent ones, unless it would spoil a daily. */
export function findRound(game: Game, roundId: string): RoundRow | undefined {
  const { profile } = game
  const current = currentPlayerId(profile)
  const among = (rows: RoundRow[]): RoundRow | undefined =>
    rows.find((row) => row.roundId === roundId)
  let row = among(recentRounds(profile, current))
  for (const { id } of playersOf(profile)) {
    if (row) break
    // Statistics that are not kept have not been shown, so their rounds cannot be asked for.
    const found = profile.statistics.get(id)?.recent.find((own) => own.endsWith(`/${roundId}`))
    if (found) row = profile.rounds.get(found)
  }
  row ??= among(roundsOf(profile, current))
  return row && !isSpoiler(game, row) ? row : undefined
}

function presentRecent(game: Game, row: RoundRow): RecentRound {
  const round = replay(row.record)
  const { mode, subtitle, status, guesses, secret } = viewOf(round)
  const withheld = isSpoiler(game, row)
  return {
    id: row.roundId,
    at: row.at,
    mode,
    subtitle,
    won: status === 'won',
    helped: summaryOf(round).helped,
    guesses,
    skill: row.grade?.skill,
    ...(withheld ? { withheld } : { secret }),
    reviewable: !withheld && isReviewable(round),
  }
}

export function statistics(game: Game, playerId: string): Result<Statistics> {
  if (!findPlayer(game.profile, playerId)) return unknownPlayer()
  const { totals } = statisticsOf(game.profile, playerId)
  const recent = recentRounds(game.profile, playerId)
  // These rounds are one click from their reviews, but only one language can be kept ready.
  const likeliest = recent.findLast(({ mode }) => MODES[mode].coach && MODES[mode].usesSolver)
  if (likeliest) wakeSolverFor(game, replay(likeliest.record))
  const ratedLanguage = optionsOf(game, playerId).wordsLanguage
  const rated = { rating: ratingOf(game, playerId, ratedLanguage), ratedLanguage }
  return ok({
    games: MODE_NAMES.map((mode) => {
      const { spreads, ...sums } = summarise(totals[mode] ?? NO_TOTALS)
      const named = spreads.map((spread) => ({
        ...spread,
        name: MODES[mode].chartName(spread.name),
      }))
      return { mode, ...sums, ...(MODES[mode].ratesPlayers && rated), spreads: named }
    }),
    recent: recent.map((row) => presentRecent(game, row)).reverse(),
  })
}
