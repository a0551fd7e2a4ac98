import { message, type Message } from '#catalogue/message'
import type { Matches } from '#contract/backup'
import { MOST_PLAYERS, NAME_LENGTH } from '#contract/players'
import { ok, refuse, type Result } from '#contract/result'
import { isSameName } from '../../engine/core/names'
import { FIRST_ID, type PlayerRow } from '../rows'
import { hashOf } from '../saved-file'

/** What becomes of one player of a backup. */
export interface Pairing {
  incoming: PlayerRow
  /** The player here that they are. */
  present?: PlayerRow
  by?: 'identity' | 'name' | 'choice'
  /** Their id here, once restored. */
  id: string
}

/** A copied data folder has one unnamed player, who may then become a different person in each. */
function isSamePerson(a: PlayerRow, b: PlayerRow): boolean {
  const knownAs = (player: PlayerRow, other: PlayerRow): string[] =>
    other.namedAt === '' ? [...player.identities, ...(player.unnamedAs ?? [])] : player.identities
  return knownAs(a, b).some((identity) => knownAs(b, a).includes(identity))
}

const TESTS: [Pairing['by'], (a: PlayerRow, b: PlayerRow) => boolean][] = [
  ['identity', (a, b) => isSameName(a.name, b.name) && isSamePerson(a, b)],
  ['identity', isSamePerson],
  // A school has too many namesakes for a pupil to be taken for anyone by name.
  ['name', (a, b) => !a.classId && !b.classId && isSameName(a.name, b.name)],
]

/** Every computer has its own `first`, so that id travels only to a profile with nobody in it. */
function newId(player: PlayerRow, taken: Set<string>, isEmpty: boolean): string {
  let id = player.id === FIRST_ID && !isEmpty ? hashOf(player.identities.join()) : player.id
  while (taken.has(id)) id = hashOf(id)
  taken.add(id)
  return id
}

/** Matches by the user's choice, then by identity, then by name. Nobody is matched twice. */
export function pairPlayers(
  present: PlayerRow[],
  incoming: PlayerRow[],
  chosen: Matches,
): Result<Pairing[]> {
  const free = new Set(present)
  const found = new Map<PlayerRow, Pick<Pairing, 'present' | 'by'>>()

  for (const player of incoming.filter(({ id }) => Object.hasOwn(chosen, id))) {
    const partner = present.find(({ id }) => id === chosen[player.id])
    if (chosen[player.id] !== null && !(partner && free.delete(partner))) {
      return refuse('bad-match', message('backup.bad-match'))
    }
    found.set(player, { present: partner, by: 'choice' })
  }
  for (const [by, test] of TESTS) {
    for (const player of incoming.filter((player) => !found.has(player))) {
      const partner = [...free].find((other) => test(player, other))
      if (partner && free.delete(partner)) found.set(player, { present: partner, by })
    }
  }
  const taken = new Set(present.map(({ id }) => id))
  return ok(
    incoming.map((player) => {
      const pair = found.get(player)
      const id = pair?.present?.id ?? newId(player, taken, present.length === 0)
      return { incoming: player, ...pair, id }
    }),
  )
}

/** Says so if there would be too many players. */
export function lackOfRoom(present: PlayerRow[], pairings: Pairing[]): Message | undefined {
  const added = pairings.filter((pairing) => !pairing.present).length
  const excess = present.length + added - MOST_PLAYERS
  if (added === 0 || excess <= 0) return undefined
  return message('backup.too-many', { most: MOST_PLAYERS, excess })
}

/** Of two people with one name, the later in the table gets a number. */
export function withDistinctNames(players: PlayerRow[]): PlayerRow[] {
  const taken: string[] = []
  const isTaken = (name: string): boolean => taken.some((other) => isSameName(name, other))
  return players.map((player) => {
    let { name } = player
    const stem = [...name].slice(0, NAME_LENGTH - ' (200)'.length).join('')
    for (let number = 2; isTaken(name); number++) name = `${stem} (${number})`
    taken.push(name)
    if (name === player.name) return player
    // Just later than the name that it replaces, so that restoring that again changes nothing.
    return {
      ...player,
      name,
      namedAt: new Date((Date.parse(player.namedAt) || 0) + 1).toISOString(),
    }
  })
}
