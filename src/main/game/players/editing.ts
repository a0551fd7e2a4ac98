import { randomUUID } from 'node:crypto'
import { message } from '#catalogue/message'
import { NAME_LENGTH, type Player, type PlayerDraft } from '#contract/players'
import { ok, refuse, type Result } from '#contract/result'
import { initialsOf, readInitials } from '../../engine/initials'
import type { Game } from '../game'
import { activeRound, setActiveRound } from '../rounds/current'
import { broadcastHousehold } from './household'
import { findPlayer, playersOf, publicPlayer, unknownPlayer } from './players'

const MOST_PLAYERS = 40

export function savePlayer(game: Game, draft: PlayerDraft): Result<Player> {
  const players = playersOf(game.profile)
  const name = draft.name
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  if (name === '') return refuse('bad-name', 'Type a name first.')
  if ([...name].length > NAME_LENGTH) {
    return refuse('bad-name', message('player.long-name', { most: NAME_LENGTH }))
  }
  if (
    players.some(
      (other) => other.id !== draft.id && other.name.toLowerCase() === name.toLowerCase(),
    )
  ) {
    return refuse('name-taken', message('player.name-taken', { name }))
  }
  const initials =
    draft.initials.trim() === '' ? ok(initialsOf(name)) : readInitials(draft.initials)
  if (!initials.ok) return initials

  if (draft.id === undefined && players.length >= MOST_PLAYERS) {
    return refuse('too-many-players', message('player.too-many', { most: MOST_PLAYERS }))
  }
  const old =
    draft.id === undefined ? { id: randomUUID(), rung: 0 } : findPlayer(game.profile, draft.id)
  if (!old) return unknownPlayer()

  const namedAt = game.now().toISOString()
  const player = { ...old, name, initials: initials.value, colour: draft.colour, namedAt }
  game.profile.players.replace(players)
  game.profile.players.put(player)
  broadcastHousehold(game)
  return ok(publicPlayer(player))
}

/** Takes the player's own records too. Their rows on the shared boards stay. */
export function deletePlayer(game: Game, id: string): Result<null> {
  const { players, bests, totals, recent, dailies, shelf, match } = game.profile
  if (!findPlayer(game.profile, id)) return unknownPlayer()
  if (players.all().length < 2) return refuse('last-player', message('player.last'))

  players.remove((player) => player.id === id)
  for (const table of [bests, totals, recent, dailies, shelf]) {
    table.remove((row) => row.playerId === id)
  }
  const active = activeRound(game)
  const lostMatch = match.all().find((row) => row.players.includes(id))
  match.remove((row) => row === lostMatch)
  if (active?.playerId === id || (lostMatch && active?.match)) setActiveRound(game, null)
  broadcastHousehold(game)
  return ok(null)
}
