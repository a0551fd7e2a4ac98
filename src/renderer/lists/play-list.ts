import { GAME_NAMES, gameFor } from '../games'
import { startGame } from '../state/rounds'

/** Plays a list in the first game that takes one. */
export async function playList(id: string): Promise<void> {
  const mode = GAME_NAMES.find((each) => gameFor(each).lists)
  if (!mode) return
  gameFor(mode).lists?.choose(id)
  await startGame(mode)
}

export function forgetList(id: string): void {
  for (const mode of GAME_NAMES) gameFor(mode).lists?.forget(id)
}
