<script lang="ts">
  import type { Period } from '#contract/progress'
  import { t } from '../../state/text.svelte'

  const CHOICES = ['all', 'today', 'week', 'month', 'dates'] as const
  const DAYS_BACK = { today: 0, week: 6, month: 29 }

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
  input {
    min-height: 2.5rem;
    padding-inline: 0.5rem;
    border: var(--stroke) solid var(--line);
    border-radius: var(--round);
    background: var(--card);
  }
</style>
