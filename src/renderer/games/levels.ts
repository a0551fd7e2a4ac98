import type { LevelInfo } from '#contract/app'
import type { Level } from '#contract/numbers'
import type { Span } from '#contract/review'

import { app } from '../state/app.svelte'
import { t } from '../state/text.svelte'

export function levelInfo(level: Level | 'custom'): LevelInfo | undefined {
  return app.rules.levels.find(({ id }) => id === level)
}

export function describeLevel(level: Level | 'custom', custom: Span): string {
  return t('range', levelInfo(level)?.range ?? custom)
}

export function levelOptions(): { value: Level; label: string; detail: string }[] {
  return app.rules.levels.map(({ id, name, range }) => ({
    value: id,
    label: name,
    detail: t('range', range),
  }))
}
