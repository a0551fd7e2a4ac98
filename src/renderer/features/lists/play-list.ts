import type { ModeName } from '#contract/setup'
import { GAME_NAMES, gameFor } from '../../games'
import { startGame } from '../../state/rounds'

export function gamesForLists(): ModeName[] {
  return GAME_NAMES.filter((mode) => gameFor(mode).chooseList)
}

/** Without a game, it is played in the first that takes a list. */
export async function playList(id: string, mode = gamesForLists()[0]): Promise<void> {
  if (!mode) return
  gameFor(mode).chooseList?.(id)
  await startGame(mode)
}
