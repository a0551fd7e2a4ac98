import { app } from '../../state/app.svelte'

/** Whether a player is just starting to read, so that nothing may wait for them to read it. */
export function isBeginner(playerId = app.player.id): boolean {
  return app.overview.players.some(({ id, stage }) => id === playerId && stage === 'starting')
}
