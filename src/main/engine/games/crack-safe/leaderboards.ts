import { message, type Message } from '#catalogue/message'
import { SAFE_LEVELS } from '#contract/safe'
import type { LeaderboardInfo } from '#contract/scores'
import type { Setup } from '#contract/setup'
import { levelName, USUAL_LEVEL } from '../../safe/levels'
import { isRising } from './deal'

function idFor(setup: Setup<'crack-safe'>): string | null {
  const { level = USUAL_LEVEL, daily, secret, clock, helper, byPlace, beginner } = setup
  if (daily || secret !== undefined || isRising(setup)) return null
  if (clock) return `crack-safe/${level}/clock`
  return helper || byPlace || beginner ? null : `crack-safe/${level}`
}

function leaderboardsOf(group: Message, clock: boolean): LeaderboardInfo[] {
  return SAFE_LEVELS.map((level) => {
    const setup: Setup<'crack-safe'> = { mode: 'crack-safe', level, ...(clock && { clock }) }
    const measure = clock ? 'solved' : 'guesses'
    return { id: idFor(setup) ?? '', group, name: levelName(level), measure, setup }
  })
}

export const leaderboards = {
  idFor,
  all: [
    ...leaderboardsOf(message('game.crack-safe'), false),
    ...leaderboardsOf(message('crack-safe.clock-board'), true),
  ],
}
