import { isDeepStrictEqual } from 'node:util'
import { LEADERBOARDS } from '../engine/games'
import { beats, topOf } from '../engine/core/ranking'
import type { Row } from './recovery'
import {
  isLater,
  type BestRow,
  type ClassRow,
  type ListRow,
  type PlayerRow,
  type ScoreRow,
} from './rows'
import { hashOf } from './saved-file'

/** Makes one row of two with the same id. It must not matter which of them comes first. */
type Choice<Known> = (a: Known, b: Known) => Known

/** Facts only grow, so the longer row knows more. It also settles every other rule's ties. */
function fuller<Known>(a: Known, b: Known): Known {
  const [first, second] = [JSON.stringify(a), JSON.stringify(b)]
  if (first.length !== second.length) return first.length > second.length ? a : b
  return first >= second ? a : b
}

export function most<Known>(measure: (row: Known) => number | string): Choice<Known> {
  return (a, b) => (measure(a) === measure(b) ? fuller(a, b) : measure(a) > measure(b) ? a : b)
}

export function later<Known extends { at?: string }>(a: Known, b: Known): Known {
  return most<Known>((row) => row.at ?? '')(a, b)
}

/** Every row of both, once. */
export function union<Known extends Row>(
  choose: Choice<Known> = fuller,
): (present: Known[], incoming: Known[]) => Known[] {
  return (present, incoming) => {
    const byId = new Map(present.map((row) => [row.id, row]))
    for (const row of incoming) {
      const mine = byId.get(row.id)
      byId.set(row.id, mine ? choose(mine, row) : row)
    }
    return [...byId.values()]
  }
}

export function better(a: BestRow, b: BestRow): BestRow {
  const board = LEADERBOARDS.find(({ id }) => id === a.board)
  if (board && beats(board, a, b)) return a
  return board && beats(board, b, a) ? b : fuller(a, b)
}

/** An unnamed player may have become several people, so their identities prove nobody to be one. */
function joinIdentities(players: PlayerRow[]): Pick<PlayerRow, 'identities' | 'unnamedAs'> {
  const named = players.filter(({ namedAt }) => namedAt !== '')
  const identities = new Set((named[0] ? named : players).flatMap((row) => row.identities))
  const all = new Set(players.flatMap((row) => [...row.identities, ...(row.unnamedAs ?? [])]))
  const unnamedAs = [...all].filter((identity) => !identities.has(identity)).sort()
  return { identities: [...identities].sort(), ...(unnamedAs[0] && { unnamedAs }) }
}

/** Field by field, so that a pupil's new initials do not undo the teacher's change of group. */
export function joinPlayers(a: PlayerRow, b: PlayerRow): PlayerRow {
  const fields = Object.keys({ ...a, ...b, ...a.setAt, ...b.setAt })
    .filter((field) => field !== 'setAt' && field !== 'unnamedAs')
    .map((field) => {
      const of = (row: PlayerRow): { at?: string; value: unknown } => ({
        at: row.setAt?.[field],
        value: Reflect.get(row, field),
      })
      return { field, ...later(of(a), of(b)) }
    })
  const values = fields.flatMap(({ field, value }) => (value === undefined ? [] : [[field, value]]))
  const moments = fields.flatMap(({ field, at }) => (at ? [[field, at]] : []))
  const { name, namedAt } = most<PlayerRow>((row) => `${row.namedAt} ${row.name}`)(a, b)
  return {
    ...(Object.fromEntries(values) as PlayerRow),
    ...((a.setAt ?? b.setAt) && { setAt: Object.fromEntries(moments) }),
    ...joinIdentities([a, b]),
    name,
    namedAt,
  }
}

/** Cuts each board down to size, and leaves boards that this release lacks alone. */
function trimScores(scores: ScoreRow[]): ScoreRow[] {
  return [...new Set(scores.map((row) => row.board))].flatMap((id) => {
    const board = LEADERBOARDS.find((known) => known.id === id)
    const rows = scores.filter((row) => row.board === id)
    return board ? topOf(board, rows) : rows
  })
}

export function joinScores(present: ScoreRow[], incoming: ScoreRow[]): ScoreRow[] {
  const signedLast = most<ScoreRow>((row) => row.signedAt ?? '')
  const all = union(signedLast)(present, incoming)
  return trimScores(all.toSorted((a, b) => (a.id < b.id ? -1 : 1)))
}

/** The id depends only on the words, and keeps the version in its list's file. */
function versionId({ id, words }: ListRow): string {
  return `${id}/${hashOf(JSON.stringify(words))}`
}

/** No words are lost: of two versions the later keeps the id, and the other is kept beside it. */
export function joinLists(present: ListRow[], incoming: ListRow[]): ListRow[] {
  const displaced: ListRow[] = []
  const joined = union<ListRow>((a, b) => {
    const newer = later(a, b)
    const older = newer === a ? b : a
    if (!isDeepStrictEqual(a.words, b.words)) {
      const name = `${older.name} (${older.at.slice(0, 10)})`
      displaced.push({ ...older, id: versionId(older), name })
    }
    return newer
  })(present, incoming)
  if (displaced.length > 0) return joinLists(joined, displaced)

  // A list may have been changed back to the words of one of its versions.
  const repeats = (version: ListRow, list: ListRow): boolean =>
    version.id.startsWith(`${list.id}/`) && isDeepStrictEqual(version.words, list.words)
  return joined.filter((version) => !joined.some((list) => repeats(version, list)))
}

/** The owner's row comes before any copy, and then the later file. Deletions are never forgotten. */
export function joinClasses(a: ClassRow, b: ClassRow): ClassRow {
  if (!a.own !== !b.own) return a.own ? a : b
  const row = isLater(a.issue, b.issue) ? a : isLater(b.issue, a.issue) ? b : fuller(a, b)
  const other = (row === a ? b : a).own
  if (!row.own || !other) return row
  const erased = [...new Set([...row.own.erased, ...other.erased])]
  return {
    ...row,
    own: { ...row.own, erased, assigned: { ...other.assigned, ...row.own.assigned } },
  }
}
