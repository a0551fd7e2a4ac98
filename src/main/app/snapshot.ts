import type { Snapshot } from '#contract/app'
import { ok, type Result } from '#contract/result'
import type { Settings } from '#contract/settings'
import { figuresFor } from '../engine/core/figures'
import { SCREEN_LANGUAGES } from '../languages/catalogues'
import { categoriesOf, WORD_LANGUAGES } from '../languages/packs'
import { updateDevice } from '../storage/profile'
import { currentRound } from './play/play'
import { overviewOf, sendOverview } from './players/overview'
import { currentPlayerId, findPlayer, unknownPlayer } from './players/players'
import { putSettings, settingsOf } from './players/settings'
import { activeRound, leaveRound } from './records/in-progress'
import type { World } from './world'

export function snapshotOf(world: World): Omit<Snapshot, 'version'> {
  const round = currentRound(world)
  // Reading the scores now finds any damage while the spare copy is still good.
  world.profile.scores.all()
  const overview = overviewOf(world)
  const { wordsLanguage } = overview
  const rules = figuresFor({
    screenLanguages: SCREEN_LANGUAGES,
    wordLanguages: WORD_LANGUAGES,
    wordsLanguage,
    categories: categoriesOf(wordsLanguage),
  })
  return { ...overview, rules, round }
}

/** The round on show waits for its player, unless it is the newcomer's own turn in a match. */
function changePlayer(world: World, playerId: string): void {
  if (activeRound(world)?.playerId !== playerId) leaveRound(world)
  updateDevice(world.profile, { playerId })
}

export function changeSettings(world: World, changes: Partial<Settings>): Result<Settings> {
  const { profile } = world
  const current = currentPlayerId(profile)
  const { playerId = current, ...others } = changes
  if (!findPlayer(profile, playerId)) return unknownPlayer()
  if (playerId !== current) changePlayer(world, playerId)
  putSettings(world, playerId, others)
  sendOverview(world)
  return ok(settingsOf(profile))
}
