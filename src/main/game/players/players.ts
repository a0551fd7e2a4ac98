import { message } from '#catalogue/message'
import type { Player } from '#contract/players'
import { refuse, type Result } from '#contract/result'
import { UNSIGNED } from '../../engine/initials'
import type { Profile } from '../../storage/profile'
import type { PlayerRow } from '../../storage/rows'
import type { Game } from '../game'

// Nobody has to give a name before the first round.
const FIRST_PLAYER: PlayerRow = {
  id: 'first',
  name: 'Player 1',
  initials: UNSIGNED,
  colour: 'teal',
  rung: 0,
  namedAt: '',
}

export function playersOf(profile: Profile): [PlayerRow, ...PlayerRow[]] {
  const [first = FIRST_PLAYER, ...others] = profile.players.all()
  return [first, ...others]
}

export function findPlayer(profile: Profile, id: string): PlayerRow | undefined {
  return playersOf(profile).find((player) => player.id === id)
}

export function unknownPlayer(): Result<never> {
  return refuse('unknown-player', message('player.gone'))
}

export function publicPlayer({ id, name, initials, colour }: PlayerRow): Player {
  return { id, name, initials, colour }
}

export function updatePlayer(game: Game, id: string, changes: Partial<PlayerRow>): void {
  const player = findPlayer(game.profile, id)
  if (player) game.profile.players.put({ ...player, ...changes })
}
