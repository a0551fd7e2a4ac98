import { BOARDS } from '../engine/modes'
import { beats, topOf } from '../engine/ranking'
import type { Row } from './recovery'
import { settingRow } from './settings'
import type { TableSpec } from './table'
import * as rows from './rows'

const RECENT_ROUNDS = 30

/** Every row of both, once. Where they share an id, the present row stays unless `choose` differs. */
function union<Known extends Row>(
  present: Known[],
  restored: Known[],
  choose: (mine: Known, theirs: Known) => Known = (mine) => mine,
): Known[] {
  const byId = new Map(present.map((row) => [row.id, row]))
  for (const row of restored) {
    const mine = byId.get(row.id)
    byId.set(row.id, mine ? choose(mine, row) : row)
  }
  return [...byId.values()]
}

function later<Known extends { at: string }>(mine: Known, theirs: Known): Known {
  return theirs.at > mine.at ? theirs : mine
}

/** Cuts each board down to size, and leaves boards that this version lacks alone. */
export function trimScores(scores: rows.ScoreRow[]): rows.ScoreRow[] {
  const strangers = scores.filter((row) => !BOARDS.some((board) => board.id === row.board))
  const tops = BOARDS.flatMap((board) =>
    topOf(
      board,
      scores.filter((row) => row.board === board.id),
    ),
  )
  return [...tops, ...strangers]
}

/** Takes the rounds oldest first, and keeps each player's last few. */
export function trimRecent(recent: rows.RecentRow[]): rows.RecentRow[] {
  const players = [...new Set(recent.map((row) => row.playerId))]
  const kept = new Set(
    players.flatMap((id) => recent.filter((row) => row.playerId === id).slice(-RECENT_ROUNDS)),
  )
  return recent.filter((row) => kept.has(row))
}

function table<Known extends Row>(
  label: string,
  schema: TableSpec<Known>['schema'],
  merge?: TableSpec<Known>['merge'],
): TableSpec<Known> {
  return { label, schema, merge }
}

/** Every saved file, by its name. */
export const TABLES = {
  scores: table('high scores', rows.scoreRow, (present, restored) =>
    trimScores(union(present, restored)),
  ),
  bests: table('personal bests', rows.bestRow, (present, restored) =>
    union(present, restored, (mine, theirs) => {
      const board = BOARDS.find(({ id }) => id === mine.board)
      return board && beats(board, theirs, mine) ? theirs : mine
    }),
  ),
  players: table('players', rows.playerRow, (present, restored) =>
    union(present, restored, (mine, theirs) => ({
      ...(theirs.namedAt > mine.namedAt ? theirs : mine),
      rung: Math.max(mine.rung, theirs.rung),
    })),
  ),
  totals: table('statistics', rows.totalsRow, (present, restored) =>
    union(present, restored, (mine, theirs) => (theirs.played > mine.played ? theirs : mine)),
  ),
  recent: table('recent rounds', rows.recentRow, (present, restored) => {
    // Their skill is counted in the totals that come with them.
    const settled = restored.map((row) => ({ ...row, graded: true }))
    return trimRecent(union(present, settled).sort((a, b) => Date.parse(a.at) - Date.parse(b.at)))
  }),
  dailies: table('daily puzzles', rows.dailyRow, union),
  lists: table('word lists', rows.listRow, (present, restored) => union(present, restored, later)),
  decks: table('places in word lists', rows.deckRow, union),
  dealt: table('words already played', rows.dealtRow, union),
  settings: table('settings', settingRow, union),
  round: table('round in progress', rows.activeRoundRow),
  shelf: table('unfinished puzzles', rows.activeRoundRow),
  match: table('match', rows.matchRow),
  device: table('window size', rows.deviceRow),
}

export type TableName = keyof typeof TABLES

export const TABLE_NAMES = Object.keys(TABLES) as TableName[]
