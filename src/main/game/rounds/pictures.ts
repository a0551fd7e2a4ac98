import { APP_URL } from '#contract/pictures'
import { replay, type Round } from '../../engine/round'
import type { Game } from '../game'
import { findRound } from '../statistics/statistics'
import type { ActiveRound } from './active-round'
import { activeRound } from './current'

function pictureOnShow({ mode, state }: Round): string | undefined {
  return mode.picture?.(state)
}

/** It names the round and not the picture, so that nobody can learn which word it stands for. */
export function roundPictureAddress({ round, roundId }: ActiveRound): string | undefined {
  return pictureOnShow(round) && `${APP_URL}rounds/${roundId}/picture`
}

function pictureOfRound(game: Game, roundId: string): string | undefined {
  const active = activeRound(game)
  if (active?.roundId === roundId) return pictureOnShow(active.round)
  const finished = findRound(game, roundId)
  return finished && pictureOnShow(replay(finished.record))
}

/** The SVG at an address: any picture by its name, or the one that a round shows. */
export async function pictureAt(game: Game, address: string): Promise<string | undefined> {
  const [, folder, id = ''] = new URL(address).pathname.split('/')
  if (folder !== 'pictures' && folder !== 'rounds') return undefined
  const name = folder === 'pictures' ? id : await game.inTurn(() => pictureOfRound(game, id))
  return name && (await import('virtual:pictures')).default.get(name)
}
