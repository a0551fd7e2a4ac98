import { counted, formatNumber } from '#contract/wording'

export function guessCount(count: number): string {
  return counted(count, 'guess', 'guesses')
}

export function lifeCount(count: number): string {
  return counted(count, 'life', 'lives')
}

export function formatSecret(secret: number | string | undefined): string {
  return typeof secret === 'number' ? formatNumber(secret) : (secret ?? '')
}

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

export function formatDuration(ms: number): string {
  return ms < 59_950 ? `${(ms / 1000).toFixed(1)} s` : formatClock(Math.round(ms / 1000))
}

export function formatDate(moment: string): string {
  return new Date(moment).toLocaleDateString('en-GB', { dateStyle: 'medium' })
}

/** A calendar day or month, such as 2026-12-25 or 2026-12, which is the same in every time zone. */
export function formatPeriod(period: string): string {
  const day = period.length > 'YYYY-MM'.length ? 'numeric' : undefined
  return new Date(period).toLocaleDateString('en-GB', {
    day,
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  })
}

export function formatOdds(chance: number): string {
  if (chance < 0.001) return `1 in ${formatNumber(Math.round(1 / chance))}`
  return `${Number((chance * 100).toFixed(1))}%`
}
