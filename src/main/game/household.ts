import { randomUUID } from 'node:crypto'
import type { Household } from '#contract/app'
import { NAME_LENGTH, type Player, type PlayerDraft } from '#contract/players'
import { ok, refuse, type Result } from '#contract/result'
import type { Settings } from '#contract/settings'
import { initialsOf, readInitials, UNSIGNED } from '../engine/initials'
import type { Profile } from '../storage/profile'
import type { PlayerRow } from '../storage/rows'
import { DEFAULT_SETTINGS } from '../storage/settings'
import type { Game } from './game'
import { currentSitting, keep } from './sitting'

const MOST_PLAYERS = 40

// Nobody has to give a name before the first round.
const FIRST_PLAYER: PlayerRow = {
  id: 'first',
  name: 'Player 1',
  initials: UNSIGNED,
  colour: 'teal',
  rung: 0,
  namedAt: '',
}

function playersOf(profile: Profile): [PlayerRow, ...PlayerRow[]] {
  const [first = FIRST_PLAYER, ...others] = profile.players.all()
  return [first, ...others]
}

export function findPlayer(profile: Profile, id: string): PlayerRow | undefined {
  return playersOf(profile).find((player) => player.id === id)
}

export function unknownPlayer(): Result<never> {
  return refuse('unknown-player', 'That player is no longer here.')
}

export function settingsOf(profile: Profile): Settings {
  const saved = profile.settings.all().filter(({ id }) => Object.hasOwn(DEFAULT_SETTINGS, id))
  const settings: Settings = {
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(saved.map(({ id, value }) => [id, value])),
  }
  return {
    ...settings,
    playerId: (findPlayer(profile, settings.playerId) ?? playersOf(profile)[0]).id,
  }
}

export function publicPlayer({ id, name, initials, colour }: PlayerRow): Player {
  return { id, name, initials, colour }
}

export function householdOf(profile: Profile): Household {
  const players = playersOf(profile).map(publicPlayer)
  return { settings: settingsOf(profile), players, notices: profile.notices() }
}

export function announce(game: Game): void {
  game.emit({ type: 'household', household: householdOf(game.profile) })
}

export function changeSettings(game: Game, changes: Partial<Settings>): Result<Settings> {
  const { profile } = game
  if (changes.playerId !== undefined && !findPlayer(profile, changes.playerId))
    return unknownPlayer()
  for (const [id, value] of Object.entries(changes)) profile.settings.put({ id, value })
  announce(game)
  return ok(settingsOf(profile))
}

export function updatePlayer(game: Game, id: string, changes: Partial<PlayerRow>): void {
  const player = findPlayer(game.profile, id)
  if (player) game.profile.players.put({ ...player, ...changes })
}

export function savePlayer(game: Game, draft: PlayerDraft): Result<Player> {
  const players = playersOf(game.profile)
  const name = draft.name
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  if (name === '') return refuse('bad-name', 'Type a name first.')
  if ([...name].length > NAME_LENGTH) {
    return refuse('bad-name', `A name can have up to ${NAME_LENGTH} characters.`)
  }
  if (
    players.some(
      (other) => other.id !== draft.id && other.name.toLowerCase() === name.toLowerCase(),
    )
  ) {
    return refuse('name-taken', `There is already a player called ${name}.`)
  }
  const initials =
    draft.initials.trim() === '' ? ok(initialsOf(name)) : readInitials(draft.initials)
  if (!initials.ok) return initials

  if (draft.id === undefined && players.length >= MOST_PLAYERS) {
    return refuse('too-many-players', `There is room for ${MOST_PLAYERS} players.`)
  }
  const old =
    draft.id === undefined ? { id: randomUUID(), rung: 0 } : findPlayer(game.profile, draft.id)
  if (!old) return unknownPlayer()

  const namedAt = game.now().toISOString()
  const player = { ...old, name, initials: initials.value, colour: draft.colour, namedAt }
  game.profile.players.replace(players)
  game.profile.players.put(player)
  announce(game)
  return ok(publicPlayer(player))
}

/** Takes the player's own records too. Their rows on the shared boards stay. */
export function deletePlayer(game: Game, id: string): Result<null> {
  const { players, bests, totals, recent, dailies, shelf, match } = game.profile
  if (!findPlayer(game.profile, id)) return unknownPlayer()
  if (players.all().length < 2) return refuse('last-player', 'The last player can only be renamed.')

  players.remove((player) => player.id === id)
  for (const table of [bests, totals, recent, dailies, shelf]) {
    table.remove((row) => row.playerId === id)
  }
  const sitting = currentSitting(game)
  const lostMatch = match.all().find((row) => row.players.includes(id))
  match.remove((row) => row === lostMatch)
  if (sitting?.playerId === id || (lostMatch && sitting?.match)) keep(game, null)
  announce(game)
  return ok(null)
}
