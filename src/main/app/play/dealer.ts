import { randomUUID } from 'node:crypto'
import { ok, type Result } from '#contract/result'
import type { ModeName, Setup } from '#contract/setup'
import { dayOf } from '../../engine/core/calendar'
import type { DealContext } from '../../engine/core/dealing'
import { aimFor } from '../../engine/core/rating'
import { deal } from '../../engine/core/round'
import { evilLives, hasDictionary } from '../../languages/dictionary/languages'
import { untimed, type ActiveRound } from '../active-round'
import { courseFor, drawBuiltIn, drawDaily, findBuiltIn } from '../library/built-in-words'
import { drawFromList } from '../library/progress'
import { servicesFor } from '../library/services'
import { drawTest } from '../library/spelling-test'
import { barredFor } from '../players/settings'
import { statisticsOf } from '../records/log'
import { ratingOf } from '../records/rating'
import type { World } from '../world'

export function dealContextFor(
  world: World,
  playerId: string,
  day = dayOf(world.now()),
): DealContext {
  return {
    random: world.random,
    day,
    learnt: <Learnt>(mode: ModeName) =>
      statisticsOf(world.profile, playerId).learnt[mode] as Learnt,
    wins: (mode) => statisticsOf(world.profile, playerId).totals[mode]?.won ?? 0,
    rating: (key) => ratingOf(world, playerId, key),
    barred: (language) => barredFor(world, language),
    evilLives,
    hasDictionary,
    course: (language) => courseFor(world, playerId, language),
    findBuiltIn: (word, language) => findBuiltIn(world, word, language),
    drawTest: (list) => drawTest(world, playerId, list),
    async drawWord(request) {
      if (request.from === 'daily') return drawDaily(request.language, day)
      if (request.from === 'list') return drawFromList(world, playerId, request)
      return drawBuiltIn(
        world,
        playerId,
        request,
        aimFor(ratingOf(world, playerId, request.language)),
      )
    },
  }
}

/** Deals a new round to a player. It does not become the current one yet. */
export async function dealRound(
  world: World,
  playerId: string,
  setup: Setup,
  day?: number,
  asked?: string[],
): Promise<Result<ActiveRound>> {
  const round = await deal(
    setup,
    { ...dealContextFor(world, playerId, day), asked },
    servicesFor(world, setup.mode),
  )
  return round.ok ? ok(untimed(randomUUID(), playerId, round.value)) : round
}
