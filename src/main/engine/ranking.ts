import type { BoardEntry, BoardInfo } from '#contract/scores'

export const BOARD_SIZE = 15

export type Performance = Pick<BoardEntry, 'guesses' | 'score' | 'timeMs'>

const ORDERS: Record<BoardInfo['measure'], (a: Performance, b: Performance) => number> = {
  guesses: (a, b) => a.guesses - b.guesses || a.timeMs - b.timeMs,
  score: (a, b) => b.score - a.score || a.timeMs - b.timeMs,
  solved: (a, b) => b.score - a.score || a.guesses - b.guesses,
}

export function beats(board: BoardInfo, a: Performance, b: Performance): boolean {
  return ORDERS[board.measure](a, b) < 0
}

/** The best entries in order. Of two equal ones, the earlier stays ahead. */
export function topOf<Entry extends BoardEntry>(board: BoardInfo, entries: Entry[]): Entry[] {
  return entries
    .toSorted((a, b) => ORDERS[board.measure](a, b) || Number(a.at > b.at) - Number(a.at < b.at))
    .slice(0, BOARD_SIZE)
}
