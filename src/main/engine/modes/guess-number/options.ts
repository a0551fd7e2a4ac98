import { message } from '#catalogue/message'
import type { ContestLevels } from '#contract/app'
import { guessNumberOptions, type GuessNumberSetup } from '#contract/modes/guess-number'
import { LEVELS } from '#contract/numbers'
import { ok, type Result } from '#contract/result'
import type { Settings } from '#contract/settings'
import { hardcoreLives, LEVEL_TABLE, rangeOf } from '../../numbers/levels'

export const DEFAULT_LEVEL = guessNumberOptions.guessLevel.default

export function options({ guessLevel: level, guessRange: range, hardcore }: Settings): {
  setup: GuessNumberSetup
  unavailable: (keyof Settings)[]
} {
  const hasHardcore = hardcoreLives(level) !== null
  return {
    setup: { mode: 'guess-number', level, range, hardcore: hardcore && hasHardcore },
    unavailable: hasHardcore ? [] : ['hardcore'],
  }
}

export const contestLevels: ContestLevels = {
  levels: LEVELS.map((level) => ({
    id: level,
    name: message('range', LEVEL_TABLE[level].range),
    setup: { mode: 'guess-number', level },
  })),
  usual: DEFAULT_LEVEL,
}

export function fairSetup(setup: GuessNumberSetup): Result<GuessNumberSetup> {
  const { mode, level = DEFAULT_LEVEL } = setup
  const range = rangeOf(level, setup)
  return range.ok ? ok({ mode, level, range: range.value }) : range
}
