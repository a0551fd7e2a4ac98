import { randomUUID } from 'node:crypto'
import { message } from '#catalogue/message'
import { MOST_PLAYERS, NAME_LENGTH, type Player, type PlayerDraft } from '#contract/players'
import { ok, refuse, type Result } from '#contract/result'
import { initialsOf, isSameName, oneLine, readInitials, UNSIGNED } from '../../engine/core/names'
import type { PlayerRow } from '../../storage/rows'
import type { World } from '../world'
import { sendOverview } from './overview'
import {
  findPlayer,
  playersOf,
  publicPlayer,
  putPlayer,
  storePlayers,
  unknownPlayer,
} from './players'
import { barredFor, putSettings, settingsOf, translatorOf } from './settings'
import { setStage } from './stage'

function initialsFor(world: World, name: string, typed: string): Result<string> {
  if (typed.trim() === '') return ok(initialsOf(name, barredFor(world)))
  return typed === UNSIGNED ? ok(typed) : readInitials(typed)
}

function newPlayer(): Pick<PlayerRow, 'id' | 'identities' | 'rung'> {
  const id = randomUUID()
  return { id, identities: [id], rung: 0 }
}

export async function savePlayer(world: World, draft: PlayerDraft): Promise<Result<Player>> {
  const { profile } = world
  const { t } = await translatorOf(world)
  const shown = ({ name, namedAt }: PlayerRow): string =>
    namedAt === '' ? t('player.first') : name
  const name = oneLine(draft.name)
  if (name === '') return refuse('bad-name', message('player.no-name'))
  if ([...name].length > NAME_LENGTH) {
    return refuse('bad-name', message('player.long-name', { most: NAME_LENGTH }))
  }
  const players = playersOf(profile)
  // Release 1 could leave two players with one name, and each may keep it.
  const namesakes = players.filter((player) => isSameName(shown(player), name))
  if (namesakes.length > 0 && !namesakes.some(({ id }) => id === draft.id)) {
    return refuse('name-taken', message('player.name-taken', { name }))
  }
  const initials = initialsFor(world, name, draft.initials)
  if (!initials.ok) return initials
  if (draft.id === undefined && players.length >= MOST_PLAYERS) {
    return refuse('too-many-players', message('player.too-many', { most: MOST_PLAYERS }))
  }
  if (draft.id !== undefined && !findPlayer(profile, draft.id)) return unknownPlayer()

  storePlayers(profile)
  const old = draft.id === undefined ? undefined : findPlayer(profile, draft.id)
  // What comes back as it was shown is no choice, and may stand for a later release's value.
  const before = old && publicPlayer(old)
  const avatar = draft.avatar === undefined ? before?.avatar : (draft.avatar ?? undefined)
  const at = world.now().toISOString()
  const player: PlayerRow = {
    ...(old ?? newPlayer()),
    ...(old && shown(old) === name
      ? { name: old.name, namedAt: old.namedAt }
      : { name, namedAt: at }),
    initials: initials.value,
    colour: old && draft.colour === before?.colour ? old.colour : draft.colour,
    ...(avatar !== before?.avatar && { avatar }),
  }
  // In each copy of a data folder, the unnamed player may be given to somebody else.
  if (old?.namedAt === '' && player.namedAt !== '') {
    Object.assign(player, { identities: [randomUUID()], unnamedAs: old.identities })
  }
  putPlayer(world, player)
  if (!old) {
    // Nobody should meet screens that they cannot read, or keys in an unknown order.
    const { language, layout } = settingsOf(profile)
    putSettings(world, player.id, { language, layout })
  }
  if (draft.stage && draft.stage !== before?.stage) setStage(world, player.id, draft.stage)
  sendOverview(world)
  return ok(publicPlayer(findPlayer(profile, player.id) ?? player))
}
