import { ok, type Result } from '#contract/result'
import type { GameStatistics, RecentRound, Statistics } from '#contract/statistics'
import { dateOf, dayOf } from '../../engine/core/calendar'
import type { AnyGame } from '../../engine/core/game'
import { ratingView } from '../../engine/core/rating'
import { isReviewable, replay, summaryOf, viewOf } from '../../engine/core/round'
import { NO_TOTALS, summarise } from '../../engine/core/totals'
import { GAMES, MODE_NAMES } from '../../engine/games'
import type { RoundRow } from '../../storage/rows'
import { warmUpFor } from '../library/services'
import { currentPlayerId, findPlayer, playersOf, unknownPlayer } from '../players/players'
import { optionsOf } from '../players/settings'
import type { World } from '../world'
import { dailySlot, findInSlot } from './in-progress'
import { recentRound, recentRounds, roundsOf, statisticsOf } from './log'
import { ratingOf } from './rating'

/** A daily that the player who is looking can still play: today's, a later one, or a begun one. */
function isSpoiler(world: World, { daily, record }: RoundRow): boolean {
  if (!daily) return false
  const slot = dailySlot(currentPlayerId(world.profile), record.setup, daily)
  if (world.profile.dailies.get(slot)) return false
  return daily >= dateOf(dayOf(world.now())) || findInSlot(world, slot) !== null
}

/** One of the current player's rounds or of anyone's recent ones, unless it would spoil a daily. */
export function findRound(world: World, roundId: string): RoundRow | undefined {
  const { profile } = world
  const current = currentPlayerId(profile)
  // Statistics that are not kept have not been shown, so their rounds cannot be asked for.
  const shown = playersOf(profile).filter(({ id }) => id !== current && profile.statistics.get(id))
  const row =
    recentRound(profile, current, roundId) ??
    shown.map(({ id }) => recentRound(profile, id, roundId)).find(Boolean) ??
    roundsOf(profile, current).find((own) => own.roundId === roundId)
  return row && !isSpoiler(world, row) ? row : undefined
}

function presentRecent(world: World, row: RoundRow): RecentRound {
  const round = replay(row.record)
  const { mode, subtitle, status, guesses, secret } = viewOf(round)
  const withheld = isSpoiler(world, row)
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

export function statistics(world: World, playerId: string): Result<Statistics> {
  if (!findPlayer(world.profile, playerId)) return unknownPlayer()
  const { totals } = statisticsOf(world.profile, playerId)
  const recent = recentRounds(world.profile, playerId)
  // These rounds are one click from their reviews, but only one language can be kept ready.
  const likeliest = recent.findLast(({ mode }) => GAMES[mode].coach && GAMES[mode].warmUp)
  if (likeliest) warmUpFor(world, replay(likeliest.record))
  const ratedLanguage = optionsOf(world, playerId).wordsLanguage
  const rated = ({ ratingKey, inLanguage }: AnyGame): Partial<GameStatistics> | undefined => {
    if (!ratingKey) return undefined
    const view = ratingView(ratingOf(world, playerId, ratingKey(ratedLanguage)))
    return { rating: view.now, ratingView: view, ...(inLanguage && { ratedLanguage }) }
  }
  return ok({
    games: MODE_NAMES.map((mode) => {
      const { spreads, ...sums } = summarise(totals[mode] ?? NO_TOTALS)
      const named = spreads.map((spread) => ({
        ...spread,
        lost: spread.lost ?? 0,
        name: GAMES[mode].chartName(spread.name),
      }))
      return { mode, ...sums, ...rated(GAMES[mode]), spreads: named }
    }),
    recent: recent.map((row) => presentRecent(world, row)).reverse(),
  })
}
