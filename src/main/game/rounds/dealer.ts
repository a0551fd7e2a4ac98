import { randomUUID } from 'node:crypto'
import { ok, type Result } from '#contract/result'
import type { Setup } from '#contract/setup'
import { dayOf } from '../../engine/calendar'
import type { DealContext } from '../../engine/dealing'
import { deal } from '../../engine/round'
import { evilLives, hasDictionary } from '../../languages/dictionary/recipes'
import { solverOf } from '../coach/solver'
import type { Game } from '../game'
import { drawFromList } from '../lists/progress'
import { barredFor } from '../players/settings'
import { statisticsOf } from '../statistics/log'
import { untimed, type ActiveRound } from './active-round'
import { drawBuiltIn, drawDaily, findBuiltIn } from './built-in-words'

export function dealContextFor(game: Game, playerId: string, day = dayOf(game.now())): DealContext {
  return {
    random: game.random,
    day,
    get beginnerWins() {
      return statisticsOf(game.profile, playerId).experience.beginnerWins
    },
    barred: (language) => barredFor(game, language),
    evilLives,
    hasDictionary,
    findBuiltIn: (word, language) => findBuiltIn(game, word, language),
    async drawWord(request) {
      if (request.from === 'daily') return drawDaily(request.language, day)
      if (request.from === 'list') return drawFromList(game, playerId, request)
      return drawBuiltIn(game, playerId, request)
    },
  }
}

/** Deals a new round to a player. It does not become the current one yet. */
export async function dealRound(
  game: Game,
  playerId: string,
  setup: Setup,
  day?: number,
): Promise<Result<ActiveRound>> {
  const round = await deal(setup, dealContextFor(game, playerId, day), solverOf(game))
  return round.ok ? ok(untimed(randomUUID(), playerId, round.value)) : round
}
