import type { BoardInfo } from '#contract/scores'
import { LEVELS, type GuessNumberSetup, type Level } from '#contract/setup'
import { hardcoreLives, levelName } from './levels'

export const DEFAULT_LEVEL: Level = 'intermediate'

function idFor(setup: GuessNumberSetup): string | null {
  if (setup.daily || setup.secret !== undefined) return null
  const kind = setup.clock ? '/clock' : setup.hardcore ? '/hardcore' : ''
  return `guess-number/${setup.level ?? DEFAULT_LEVEL}${kind}`
}

function boardsOf(
  group: string,
  levels: readonly Level[],
  options: Pick<GuessNumberSetup, 'hardcore' | 'clock'>,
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
    ...boardsOf('Guess my number', LEVELS, {}),
    ...boardsOf('Hardcore', LEVELS.filter(hardcoreLives), { hardcore: true }),
    ...boardsOf('Numbers against the clock', LEVELS, { clock: true }),
  ],
}
