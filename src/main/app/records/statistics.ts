import { ok, type Result } from '#contract/result'
import type { ModeName } from '#contract/setup'
import type { GameStatistics, RecentRound, Statistics } from '#contract/statistics'
import { improvementOf, type Showing } from '../../engine/core/improvement'
import { ratingView } from '../../engine/core/rating'
import { isReviewable, replay, summaryOf, viewOf, type Round } from '../../engine/core/round'
import { NO_TOTALS, summarise } from '../../engine/core/totals'
import { GAMES, MODE_NAMES } from '../../engine/games'
import type { RoundRow } from '../../storage/rows'
import { warmUpFor } from '../library/services'
import { findPlayer, unknownPlayer } from '../players/players'
import { optionsOf } from '../players/settings'
import type { World } from '../world'
import { isSpoiler } from './finished'
import { recentRounds, statisticsOf } from './log'
import { ratingOf } from './rating'

interface Replayed {
  row: RoundRow
  round: Round
}

function showingsIn(recent: Replayed[], mode: ModeName): Showing[] {
  return recent.flatMap(({ row, round }) => {
    if (row.mode !== mode) return []
    const { helped, spread } = summaryOf(round)
    return helped ? [] : { spread, won: viewOf(round).status === 'won', skill: row.grade?.skill }
  })
}

function presentRecent(world: World, { row, round }: Replayed): RecentRound {
  const view = viewOf(round)
  const { mode, subtitle, status, guesses, secret } = view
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
    ...('level' in view && { level: view.level }),
    reviewable: !withheld && isReviewable(round),
  }
}

export function statistics(world: World, playerId: string): Result<Statistics> {
  if (!findPlayer(world.profile, playerId)) return unknownPlayer()
  const { totals } = statisticsOf(world.profile, playerId)
  const recent = recentRounds(world.profile, playerId).map((row) => ({
    row,
    round: replay(row.record),
  }))
  // These rounds are one click from their reviews, but only one language can be kept ready.
  const likeliest = recent.findLast(({ round: { game } }) => game.coach && game.warmUp)
  if (likeliest) warmUpFor(world, likeliest.round)
  const ratedLanguage = optionsOf(world, playerId).wordsLanguage
  function progressIn(mode: ModeName): Partial<GameStatistics> {
    const { coach, ratingKey, inLanguage } = GAMES[mode]
    const own = ratingKey && ratingOf(world, playerId, ratingKey(ratedLanguage))
    return {
      ...(coach && { improvement: improvementOf(showingsIn(recent, mode), own) }),
      ...(own && { rating: Math.round(own.rating), ratingView: ratingView(own) }),
      ...(own && inLanguage && { ratedLanguage }),
    }
  }
  return ok({
    games: MODE_NAMES.map((mode) => {
      const { spreads, ...sums } = summarise(totals[mode] ?? NO_TOTALS)
      const named = spreads.map((spread) => ({
        ...spread,
        lost: spread.lost ?? 0,
        name: GAMES[mode].chartName(spread.name),
        rival: GAMES[mode].rival?.(spread.name) ?? 'perfect',
      }))
      return { mode, ...sums, ...progressIn(mode), spreads: named }
    }),
    recent: recent.map((each) => presentRecent(world, each)).reverse(),
  })
}
