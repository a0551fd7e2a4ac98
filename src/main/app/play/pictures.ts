import svgOf from 'virtual:pictures'
import { APP_URL } from '#contract/pictures'
import { replay, type Round } from '../../engine/core/round'
import type { ActiveRound } from '../active-round'
import { findRound } from '../records/finished'
import { activeRound } from '../records/in-progress'
import type { World } from '../world'

function pictureOnShow({ game, state }: Round): string | undefined {
  return game.picture?.(state)
}

/** It names the round and not the picture, so that nobody can learn which word it stands for. */
export function roundPictureAddress({ round, roundId }: ActiveRound): string | undefined {
  return pictureOnShow(round) && `${APP_URL}rounds/${roundId}/picture`
}

function pictureOfRound(world: World, roundId: string): string | undefined {
  const active = activeRound(world)
  if (active?.roundId === roundId) return pictureOnShow(active.round)
  const teams = world.profile.teams.all().find((row) => row.roundId === roundId)
  const row = teams ?? findRound(world, roundId)
  return row && pictureOnShow(replay(row.record))
}

/** The SVG at an address: any picture by its name, or the one that a round shows. */
export async function pictureAt(world: World, address: string): Promise<string | undefined> {
  const [, folder, id = ''] = new URL(address).pathname.split('/')
  if (folder !== 'pictures' && folder !== 'rounds') return undefined
  const name = folder === 'pictures' ? id : await world.inTurn(() => pictureOfRound(world, id))
  return name && svgOf(name)
}
