import { message } from '#catalogue/message'
import type { ContestLevels } from '#contract/app'
import { LIST_PREFIX, type HangmanSetup } from '#contract/modes/hangman'
import { ok, refuse, type Result } from '#contract/result'
import type { Settings } from '#contract/settings'
import { DIFFICULTIES } from '#contract/words'

export function options({ words, difficulty, strict, evil }: Settings): {
  setup: HangmanSetup
  unavailable: (keyof Settings)[]
} {
  const mode = 'hangman'
  if (evil) return { setup: { mode, evil, strict }, unavailable: ['words', 'difficulty'] }
  if (words.startsWith(LIST_PREFIX)) {
    const list = words.slice(LIST_PREFIX.length)
    return { setup: { mode, list, strict }, unavailable: ['difficulty'] }
  }
  return { setup: { mode, category: words || undefined, difficulty, strict }, unavailable: [] }
}

/** A contest needs the same words for all, which the rising challenge does not give. */
export const FIXED_DIFFICULTIES = DIFFICULTIES.filter((difficulty) => difficulty !== 'rising')

export const contestLevels: ContestLevels = {
  levels: FIXED_DIFFICULTIES.map((difficulty) => ({
    id: difficulty,
    name: message(`difficulty.${difficulty}`),
    setup: { mode: 'hangman', difficulty },
  })),
  usual: 'easy',
}

export function fairSetup({ mode, difficulty = 'medium' }: HangmanSetup): Result<HangmanSetup> {
  if (difficulty !== 'rising') return ok({ mode, difficulty })
  return refuse('bad-match', message('match.same-level'))
}
