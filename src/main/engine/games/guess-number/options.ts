import { message } from '#catalogue/message'
import type { ContestLevels } from '#contract/app'
import { guessNumberOptions, type GuessNumberSetup } from '#contract/games/guess-number'
import { LEVELS } from '#contract/numbers'
import { ok, type Result } from '#contract/result'
import type { Settings, SettingsFor } from '#contract/settings'
import { allowsLie, hardcoreLives, levelName, NUMBER_LEVELS, rangeOf } from '../../numbers/levels'

export const DEFAULT_LEVEL = guessNumberOptions.guessLevel.default

export function options({
  guessLevel: level,
  guessRange: range,
  hardcore,
  guessLie,
  beginner,
}: SettingsFor<'guess-number'>): {
  setup: GuessNumberSetup
  unavailable: (keyof Settings)[]
} {
  const mayLie = allowsLie(level === 'custom' ? range : NUMBER_LEVELS[level].range)
  const oneLie = guessLie && mayLie
  const hasHardcore = hardcoreLives(level) !== null && !oneLie
  const unavailable: (keyof Settings)[] = []
  if (!hasHardcore) unavailable.push('hardcore')
  if (!mayLie) unavailable.push('guessLie')
  return {
    setup: {
      mode: 'guess-number',
      level,
      range,
      hardcore: hardcore && hasHardcore,
      ...(oneLie && { oneLie }),
      ...(beginner && level === 'baby' && !hardcore && !oneLie && { beginner }),
    },
    unavailable,
  }
}

export const contestLevels: ContestLevels = {
  levels: LEVELS.map((level) => ({
    id: level,
    name: message('range', NUMBER_LEVELS[level].range),
    setup: { mode: 'guess-number', level },
  })),
  usual: DEFAULT_LEVEL,
}

/** A class may also play on a range of its own. */
export const teamLevels: ContestLevels = {
  ...contestLevels,
  levels: [
    ...contestLevels.levels,
    { id: 'custom', name: levelName('custom'), setup: { mode: 'guess-number', level: 'custom' } },
  ],
}

export function fairSetup(setup: GuessNumberSetup): Result<GuessNumberSetup> {
  const { mode, level = DEFAULT_LEVEL } = setup
  const range = rangeOf(level, setup)
  return range.ok ? ok({ mode, level, range: range.value }) : range
}
