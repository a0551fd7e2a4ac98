import { APP_URL } from '#contract/pictures'
import type { Game } from '../game'
import type { ActiveRound } from './active-round'
import { activeRound } from './current'

function pictureOnShow({ round }: ActiveRound): string | undefined {
  return round.mode.picture?.(round.state)
}

/** It names the round and not the picture, so that nobody can learn which word it stands for. */
export function roundPictureAddress(active: ActiveRound): string | undefined {
  return pictureOnShow(active) && `${APP_URL}rounds/${active.roundId}/picture`
}

/** The SVG at an address: any picture by its name, or the one that the current round shows. */
export async function pictureAt(game: Game, address: string): Promise<string | undefined> {
  const [, folder, id] = new URL(address).pathname.split('/')
  const active = folder === 'rounds' ? activeRound(game) : null
  const ofRound = active && active.roundId === id ? pictureOnShow(active) : undefined
  const name = folder === 'pictures' ? id : ofRound
  return name && (await import('virtual:pictures')).default.get(name)
}
