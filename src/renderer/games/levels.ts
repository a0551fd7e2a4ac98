import type { LevelInfo } from '#contract/app'
import type { Level } from '#contract/numbers'
import type { Span } from '#contract/review'
import { formatSpan } from '#contract/wording'
import type { Difficulty } from '#contract/words'
import { app } from '../state/app.svelte'

export function levelInfo(level: Level | 'custom'): LevelInfo | undefined {
  return app.rules.levels.find(({ id }) => id === level)
}

export function describeLevel(level: Level | 'custom', custom: Span): string {
  return formatSpan(levelInfo(level)?.range ?? custom)
}

export function levelOptions(): { value: Level; label: string; detail: string }[] {
  return app.rules.levels.map(({ id, name, range }) => ({
    value: id,
    label: name,
    detail: formatSpan(range),
  }))
}

export function difficultyOptions(): { value: Difficulty; label: string }[] {
  return app.rules.hangman.difficulties.map(({ id, name }) => ({ value: id, label: name }))
}
