import type { DesktopCall, Handlers } from '#contract/bridge'
import type { recordCalls } from '#contract/calls/records'
import { savePlayer } from '../players/editing'
import type { World } from '../world'
import { album, paths } from './album'
import { clearBoard, leaderboardView } from './scores'
import { statistics } from './statistics'

export function recordHandlers(
  world: World,
): Handlers<Exclude<keyof typeof recordCalls, DesktopCall>> {
  const { inTurn, saving } = world
  return {
    savePlayer: (player) => saving(() => savePlayer(world, player)),
    statistics: (playerId) => inTurn(() => statistics(world, playerId)),
    album: () => inTurn(() => album(world)),
    paths: (playerId) => inTurn(() => paths(world, playerId)),
    leaderboard: (setup) => inTurn(() => leaderboardView(world, setup)),
    clearBoard: (setup) => saving(() => clearBoard(world, setup)),
  }
}
