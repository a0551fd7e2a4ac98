import type { Handlers } from '#contract/bridge'
import type { contestCalls } from '#contract/calls/contests'
import { ok } from '#contract/result'
import { begin } from '../play/play'
import { endMatch } from '../records/in-progress'
import type { World } from '../world'
import { challengeCode, startChallenge } from './challenges'
import { dailyView, pastDaily } from './daily'
import { currentMatch, startMatch, turnRound } from './match'
import { startDaily, startGame, startRound } from './start'
import { currentTeams, endTeams, nextTeamsRound, playTeams, startTeams } from './teams'

export function contestHandlers(world: World): Handlers<keyof typeof contestCalls> {
  const { inTurn } = world
  return {
    startRound: (setup) => inTurn(() => startRound(world, setup)),
    startGame: (mode) => inTurn(() => startGame(world, mode)),
    startChallenge: (code) => inTurn(() => startChallenge(world, code)),
    challengeCode: (setup) => inTurn(() => challengeCode(world, setup)),
    daily: (monthsBack) => inTurn(() => ok(dailyView(world, monthsBack))),
    startDaily: (mode, date) => inTurn(() => startDaily(world, mode, date)),
    pastDaily: (mode, date, language) => inTurn(() => pastDaily(world, mode, date, language)),
    startMatch: (setup) => inTurn(() => startMatch(world, setup)),
    currentMatch: () => inTurn(() => ok(currentMatch(world))),
    playTurn: (secret) => inTurn(async () => begin(world, await turnRound(world, secret))),
    endMatch: () =>
      inTurn(() => {
        endMatch(world)
        return ok(null)
      }),
    startTeams: (setup) => inTurn(() => startTeams(world, setup)),
    currentTeams: () => inTurn(() => ok(currentTeams(world))),
    playTeams: (move) => inTurn(() => playTeams(world, move)),
    nextTeamsRound: () => inTurn(() => nextTeamsRound(world)),
    endTeams: () => inTurn(() => endTeams(world)),
  }
}
