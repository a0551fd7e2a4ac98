import { randomUUID } from 'node:crypto'
import { message, verbatim } from '#catalogue/message'
import { AVATARS, STAGES } from '#contract/beginner'
import { COLOURS, type Player } from '#contract/players'
import { refuse, type Result } from '#contract/result'
import { UNSIGNED } from '../../engine/core/names'
import { deviceOf, type Profile } from '../../storage/profile'
import { FIRST_ID, type PlayerRow } from '../../storage/rows'
import type { World } from '../world'

// Nobody has to give a name before the first round.
const FIRST_PLAYER: PlayerRow = {
  id: FIRST_ID,
  identities: [],
  name: 'Player 1',
  initials: UNSIGNED,
  colour: 'teal',
  rung: 0,
  namedAt: '',
}

/** In place of a player's id, for a round or a place in a list that is nobody's own. */
export const NOBODY = ''

const CHOICES = ['initials', 'colour', 'avatar', 'stage', 'group'] as const

export function playersOf(profile: Profile): [PlayerRow, ...PlayerRow[]] {
  const [first = FIRST_PLAYER, ...others] = profile.players.all()
  return [first, ...others]
}

/** Makes somebody of the first player. Until then, a restored backup's players take their place. */
export function storePlayers(profile: Profile): void {
  if (profile.players.all().length > 0) return
  profile.players.put({ ...FIRST_PLAYER, identities: [randomUUID()] })
}

export function findPlayer(profile: Profile, id: string): PlayerRow | undefined {
  return playersOf(profile).find((player) => player.id === id)
}

export function currentPlayerId(profile: Profile): string {
  return (findPlayer(profile, deviceOf(profile).playerId ?? '') ?? playersOf(profile)[0]).id
}

export function unknownPlayer(): Result<never> {
  return refuse('unknown-player', message('player.gone'))
}

export function nameOf({ name, namedAt }: PlayerRow): Wording {
  return namedAt === '' ? message('player.first') : verbatim(name)
}

export function publicPlayer(player: PlayerRow): Player {
  const { id, initials, group, namedAt } = player
  const colour = COLOURS.find((known) => known === player.colour) ?? COLOURS[0]
  const avatar = AVATARS.find((known) => known === player.avatar)
  const stage = player.stage && (STAGES.find((known) => known === player.stage) ?? 'grown-up')
  return {
    id,
    name: nameOf(player),
    initials,
    colour,
    ...(avatar && { avatar }),
    ...(stage && { stage }),
    ...(group && { group }),
    ...(namedAt === '' && { unnamed: true }),
  }
}

/** Notes when each choice was made, by which a restore tells the later one. */
export function putPlayer(world: World, player: PlayerRow): void {
  const old = world.profile.players.get(player.id)
  const changed = CHOICES.filter((field) => player[field] !== old?.[field])
  const moments = changed.map((field) => [field, world.now().toISOString()])
  world.profile.players.put({ ...player, setAt: { ...old?.setAt, ...Object.fromEntries(moments) } })
}

export function updatePlayer(world: World, id: string, changes: Partial<PlayerRow>): void {
  storePlayers(world.profile)
  const player = findPlayer(world.profile, id)
  if (player) putPlayer(world, { ...player, ...changes })
}
