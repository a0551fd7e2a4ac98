<script lang="ts">
  import type { GameStatistics, RecentRound } from '#contract/statistics'
  import { formatDate, formatPeriod, formatPeriods } from '../../state/format'
  import { formatNumber, t } from '../../state/text.svelte'
  import AsTable from './AsTable.svelte'

  let { periods, recent }: { periods: GameStatistics['skill']; recent: RecentRound[] } = $props()

  const FEWEST_DAYS = 5

  const byDay = $derived(
    periods.map(({ period, skill }) => ({ when: formatPeriod(period), skill })),
  )
  const byRound = $derived(
    recent
      .flatMap(({ at, skill }) => (skill === undefined ? [] : { when: formatDate(at), skill }))
      .reverse(),
  )
  // Until there are days enough to make a line, each round is a point.
  const points = $derived(
    byDay.length < FEWEST_DAYS && byRound.length > byDay.length ? byRound : byDay,
  )
  const rows = $derived(points.map(({ when, skill }) => [when, skill]))
  const last = $derived(points.at(-1))
  const span = $derived(formatPeriods(periods[0]?.period ?? '', periods.at(-1)?.period ?? ''))
  const dots = $derived(
    points.map(({ skill }, index) => ({
      x: points.length === 1 ? 165 : 36 + (258 * index) / (points.length - 1),
      y: 96 - 0.88 * skill,
    })),
  )
</script>

<section class="card stack">
  <h2>{t('statistics.skill-title')}</h2>
  {#if last}
    <svg
      viewBox="0 0 300 102"
      role="img"
      aria-label={t('statistics.skill-chart', { skill: last.skill })}
    >
      {#each [0, 50, 100] as level (level)}
        <path class="rule" d="M28 {96 - 0.88 * level}H300" />
        <text x="22" y={100 - 0.88 * level}>{formatNumber(level)}</text>
      {/each}
      <polyline points={dots.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {#each dots.length <= 30 ? dots : [] as { x, y } (x)}<circle cx={x} cy={y} r="4" />{/each}
    </svg>
    <p class="soft centred">
      {points === byRound ? t('statistics.by-round') : span}
    </p>
    <AsTable headings={[t('statistics.when'), t('statistics.skill')]} {rows} />
  {:else}
    <p>{t('statistics.skill-empty')}</p>
  {/if}
</section>

<style>
  section {
    --space: 0.4rem;
  }

  svg {
    height: 8.5rem;
  }

  .rule {
    stroke: var(--well);
  }

  text {
    fill: var(--soft-ink);
    font-size: 10px;
    text-anchor: end;
  }

  polyline,
  circle {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  circle {
    fill: var(--gold);
  }
</style>
