import { message, type Message } from '#catalogue/message'
import type { GuessNumberSetup } from '#contract/modes/guess-number'
import { LEVELS, type Level } from '#contract/numbers'
import type { BoardInfo } from '#contract/scores'
import { allowsLie, hardcoreLives, LEVEL_TABLE, levelName } from '../../numbers/levels'
import { DEFAULT_LEVEL } from './options'

const LIE_LEVELS = LEVELS.filter((level) => allowsLie(LEVEL_TABLE[level].range))

function idFor(setup: GuessNumberSetup): string | null {
  if (setup.daily || setup.secret !== undefined) return null
  const kind = setup.clock ? '/clock' : setup.oneLie ? '/lie' : setup.hardcore ? '/hardcore' : ''
  return `guess-number/${setup.level ?? DEFAULT_LEVEL}${kind}`
}

function boardsOf(
  group: Message,
  levels: readonly Level[],
  options: Pick<GuessNumberSetup, 'hardcore' | 'clock' | 'oneLie'>,
): BoardInfo[] {
  return levels.map((level) => {
    const setup: GuessNumberSetup = { mode: 'guess-number', level, ...options }
    const measure = options.clock ? 'solved' : 'guesses'
    return { id: idFor(setup) ?? '', group, name: levelName(level), measure, setup }
  })
}

export const numberBoards = {
  idFor,
  all: [
    ...boardsOf(message('game.guess-number'), LEVELS, {}),
    ...boardsOf(message('boards.hardcore'), LEVELS.filter(hardcoreLives), { hardcore: true }),
    ...boardsOf(message('boards.number-clock'), LEVELS, { clock: true }),
    ...boardsOf(message('boards.lie'), LIE_LEVELS, { oneLie: true }),
  ],
}
