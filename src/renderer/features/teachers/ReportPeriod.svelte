<script lang="ts" module>
  import type { Period } from '#contract/progress'
  import { app } from '../../state/app.svelte'

  export function describePeriod({ from, to }: Period): string {
    const format = new Intl.DateTimeFormat(app.overview.locale, { dateStyle: 'long' })
    const end = to ? new Date(`${to}T12:00`) : new Date()
    return from ? format.formatRange(new Date(`${from}T12:00`), end) : format.format(end)
  }
</script>

<script lang="ts">
  import { t } from '../../state/text.svelte'

  const CHOICES = ['all', 'today', 'week', 'month', 'term', 'dates'] as const
  const DAYS_BACK = { today: 0, week: 6, month: 29, term: 89 }

  let { onchange }: { onchange: (period: Period) => void } = $props()
  let choice = $state<(typeof CHOICES)[number]>('all')
  const dates = $state({ from: daysAgo(DAYS_BACK.week), to: daysAgo(0) })

  function daysAgo(days: number): string {
    const now = new Date()
    const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days)
    return new Date(day).toISOString().slice(0, 10)
  }

  function periodOf(): Period {
    if (choice === 'all') return {}
    if (choice !== 'dates') return { from: daysAgo(DAYS_BACK[choice]), to: daysAgo(0) }
    const [from, to] =
      dates.from && dates.to ? [dates.from, dates.to].sort() : [dates.from, dates.to]
    return { from: from || undefined, to: to || undefined }
  }

  const tell = (): void => onchange(periodOf())
</script>

<select aria-label={t('report.period')} bind:value={choice} onchange={tell}>
  {#each CHOICES as value (value)}<option {value}>{t(`report.period.${value}`)}</option>{/each}
</select>
{#if choice === 'dates'}
  {#each ['from', 'to'] as const as end (end)}
    <label class="row">
      {t(`report.${end}`)}
      <input type="date" max="9999-12-31" bind:value={dates[end]} onchange={tell} />
    </label>
  {/each}
{/if}

<style>
  input[type='date'] {
    padding: 0 0.5rem;
  }
</style>
