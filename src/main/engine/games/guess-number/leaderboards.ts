import { message, type Message } from '#catalogue/message'
import type { GuessNumberSetup } from '#contract/games/guess-number'
import { LEVELS, type Level } from '#contract/numbers'
import type { LeaderboardInfo } from '#contract/scores'
import { allowsLie, hardcoreLives, NUMBER_LEVELS, levelName } from '../../numbers/levels'
import { grows } from './beginner'
import { DEFAULT_LEVEL } from './options'

const LIE_LEVELS = LEVELS.filter((level) => allowsLie(NUMBER_LEVELS[level].range))

function idFor(setup: GuessNumberSetup): string | null {
  if (setup.daily || setup.secret !== undefined || grows(setup)) return null
  const kind = setup.clock ? '/clock' : setup.oneLie ? '/lie' : setup.hardcore ? '/hardcore' : ''
  return `guess-number/${setup.level ?? DEFAULT_LEVEL}${kind}`
}

function leaderboardsOf(
  group: Message,
  levels: readonly Level[],
  options: Pick<GuessNumberSetup, 'hardcore' | 'clock' | 'oneLie'>,
): LeaderboardInfo[] {
  return levels.map((level) => {
    const setup: GuessNumberSetup = { mode: 'guess-number', level, ...options }
    const measure = options.clock ? 'solved' : 'guesses'
    return { id: idFor(setup) ?? '', group, name: levelName(level), measure, setup }
  })
}

export const numberLeaderboards = {
  idFor,
  all: [
    ...leaderboardsOf(message('game.guess-number'), LEVELS, {}),
    ...leaderboardsOf(message('boards.hardcore'), LEVELS.filter(hardcoreLives), { hardcore: true }),
    ...leaderboardsOf(message('boards.number-clock'), LEVELS, { clock: true }),
    ...leaderboardsOf(message('boards.lie'), LIE_LEVELS, { oneLie: true }),
  ],
}
