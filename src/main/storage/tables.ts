import type * as v from 'valibot'
import type { MessageId } from '#catalogue/message'
import { groupBy } from '../engine/core/arrays'
import * as rules from './merge-rules'
import type { Row, Schema } from './recovery'
import * as rows from './rows'
import { hashOf } from './saved-file'

export interface TableSpec<Known extends Row> {
  /** What a player would call the contents. Tables may share a label. */
  label: Extract<MessageId, `table.${string}`>
  schema: Schema<Known>
  /** How many parts of an id, between slashes, choose the row's file. Without it, there is one. */
  shards?: number
  /** Each id begins with a player's id, as does any `playerId`. The rows go where the player goes. */
  personal?: boolean
  /** It only saves reading other tables, and is worked out again if it is lost. */
  derived?: boolean
  /**
   * Joins the rows of one file with another computer's, the same in any order.
   * Tables without it are not backed up.
   */
  merge?(present: Known[], incoming: Known[]): Known[]
}

function table<Known extends Row>(
  label: TableSpec<Known>['label'],
  schema: Schema<Known>,
  options: Omit<TableSpec<NoInfer<Known>>, 'label' | 'schema'> = {},
): TableSpec<Known> {
  return { label, schema, ...options }
}

const { union, later } = rules
const byPlayer = { personal: true, shards: 1 }

const SPECS = {
  players: table('table.players', rows.playerRow, {
    personal: true,
    merge: union(rules.joinPlayers),
  }),
  options: table('table.settings', rows.settingRow, { ...byPlayer, merge: union(later) }),
  settings: table('table.settings', rows.settingRow, { merge: union(later) }),
  scores: table('table.scores', rows.scoreRow, { merge: rules.joinScores }),
  bests: table('table.bests', rows.bestRow, { ...byPlayer, merge: union(rules.better) }),
  rounds: table('table.rounds', rows.roundRow, { personal: true, shards: 2, merge: union() }),
  oldTotals: table('table.statistics', rows.oldTotalsRow, {
    ...byPlayer,
    merge: union(rules.most((row) => row.played)),
  }),
  dailies: table('table.dailies', rows.dailyRow, {
    ...byPlayer,
    // A try on the day comes before any later one, so that no merge takes a day from a streak.
    merge: union(rules.most((row) => (row.late ? 0 : 2) + (row.won ? 1 / row.guesses : 0))),
  }),
  lists: table('table.lists', rows.listRow, { shards: 1, merge: rules.joinLists }),
  decks: table('table.decks', rows.deckRow, { ...byPlayer, merge: union(later) }),
  tries: table('table.tries', rows.tryRow, {
    personal: true,
    shards: 2,
    merge: union(
      rules.most((row) => row.misspellings.length + Number(row.helped) + Number(!row.right)),
    ),
  }),
  drills: table('table.training', rows.drillRow, { ...byPlayer, merge: union() }),
  classes: table('table.class', rows.classRow, { merge: union(rules.joinClasses) }),
  week: table('table.week', rows.weekRow, { merge: union(later) }),
  dealt: table('table.dealt', rows.dealtRow, { merge: union(rules.most((row) => row.pass)) }),
  unknown: table('table.all', rows.unknownRow, { personal: true, merge: union() }),

  statistics: table('table.statistics', rows.statisticsRow, { ...byPlayer, derived: true }),
  studies: table('table.training', rows.studyRow, { personal: true, shards: 2, derived: true }),
  listIndex: table('table.lists', rows.listIndexRow, { derived: true }),

  round: table('table.round', rows.activeRoundRow, byPlayer),
  shelf: table('table.shelf', rows.activeRoundRow, byPlayer),
  turn: table('table.match', rows.turnRow),
  match: table('table.match', rows.matchRow),
  bin: table('table.lists', rows.listRow, { shards: 1 }),
  teams: table('table.match', rows.teamsRow),
  undo: table('table.undo', rows.undoRow),
  undoFacts: table('table.undo', rows.undoRow, byPlayer),
  remembered: table('table.device', rows.rememberedRow),
  pin: table('table.device', rows.pinRow),
  device: table('table.device', rows.deviceRow),
}

export type TableName = keyof typeof SPECS
export type RowOf<Name extends TableName> = v.InferOutput<(typeof SPECS)[Name]['schema']>

/** Every table, by its name. */
export const TABLES = SPECS as Record<TableName, TableSpec<Row>>
export const TABLE_NAMES = Object.keys(TABLES) as TableName[]
export const BACKED_UP = TABLE_NAMES.filter((name) => TABLES[name].merge)
/** What a player has done, as against who they are and what they have chosen. It grows large. */
export const FACTS = BACKED_UP.filter(
  (name) => TABLES[name].personal && TABLES[name].shards && name !== 'options',
)
export const PERSONAL = TABLE_NAMES.filter((name) => TABLES[name].personal)

/** The player in the id of a personal table's row. */
export function ownerOf(rowId: string): string {
  return rowId.split('/', 1)[0] ?? ''
}

/** The end of a row's id, such as the name of an option or a round's own id. */
export function lastKeyOf(rowId: string): string {
  return rowId.slice(rowId.lastIndexOf('/') + 1)
}

/** Keys are hashed, since an id from a backup can hold anything. */
export function pathOf(table: TableName, keys: string[]): string {
  return [table, ...keys.map(hashOf)].join('/')
}

/** The parts of an id that choose its file. */
function shardOf(table: TableName, id: string): string[] {
  const depth = TABLES[table].shards ?? 0
  return `${id}${'/'.repeat(depth)}`.split('/', depth)
}

export function fileOf(table: TableName, id: string): string {
  return pathOf(table, shardOf(table, id))
}

export function byFile<Item extends Row>(table: TableName, items: Item[]): Map<string, Item[]> {
  // Grouped before the names are made, as each takes a hash.
  const groups = groupBy(items, ({ id }) => shardOf(table, id).join('/'))
  return new Map([...groups].map(([shard, own]) => [fileOf(table, shard), own]))
}
