import type { LeaderboardEntry, LeaderboardInfo } from '#contract/scores'

export const LEADERBOARD_SIZE = 15

export type Performance = Pick<LeaderboardEntry, 'guesses' | 'score' | 'timeMs'>

const ORDERS: Record<LeaderboardInfo['measure'], (a: Performance, b: Performance) => number> = {
  guesses: (a, b) => a.guesses - b.guesses || a.timeMs - b.timeMs,
  score: (a, b) => b.score - a.score || a.timeMs - b.timeMs,
  solved: (a, b) => b.score - a.score || a.guesses - b.guesses,
}

export function beats(leaderboard: LeaderboardInfo, a: Performance, b: Performance): boolean {
  return ORDERS[leaderboard.measure](a, b) < 0
}

/** The best entries in order. Of two equal ones, the earlier stays ahead. */
export function topOf<Entry extends LeaderboardEntry>(
  leaderboard: LeaderboardInfo,
  entries: Entry[],
): Entry[] {
  return entries
    .toSorted(
      (a, b) => ORDERS[leaderboard.measure](a, b) || Number(a.at > b.at) - Number(a.at < b.at),
    )
    .slice(0, LEADERBOARD_SIZE)
}
