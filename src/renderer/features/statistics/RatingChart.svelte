<script lang="ts">
  import type { RatingView } from '#contract/statistics'
  import { formatPeriod, formatPeriods } from '../../state/format'
  import { formatNumber, t } from '../../state/text.svelte'
  import AsTable from './AsTable.svelte'

  let { title, rating }: { title: string; rating: RatingView } = $props()
  const { now, settled, history } = $derived(rating)

  const HEIGHT = 130
  const PLOT = { left: 48, right: 12, top: 8, bottom: HEIGHT - 8 }
  /** The axis has a middle line, and its labels are whole hundreds. */
  const GRAIN = 200
  const clip = $props.id()
  let width = $state(300)

  const plain = (value: number): string => formatNumber(value, { useGrouping: false })
  const ratings = $derived(history.map((point) => point.rating))
  const low = $derived(GRAIN * Math.floor((Math.min(...ratings) - GRAIN / 2) / GRAIN))
  const high = $derived(GRAIN * Math.ceil((Math.max(...ratings) + GRAIN / 2) / GRAIN))
  const dates = $derived(history.map(({ date }) => date).sort())
  const rounds = $derived(history.at(-1)?.round ?? 1)

  const xOf = (round: number): number =>
    PLOT.left + (width - PLOT.left - PLOT.right) * (rounds > 1 ? (round - 1) / (rounds - 1) : 0.5)
  const yOf = (value: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low)
  /** The line that lies so many deviations above the rating. */
  const line = (deviations: number): string[] =>
    history.map(
      ({ round, rating, deviation }) => `${xOf(round)},${yOf(rating + deviations * deviation)}`,
    )
</script>

<section class="card stack">
  <div class="row">
    <h2 class="grow">{title}</h2>
    <span class="soft">{formatPeriods(dates[0] ?? '', dates.at(-1) ?? '')}</span>
  </div>
  <div bind:clientWidth={width}>
    <svg height={HEIGHT} role="img" aria-label={t('statistics.rating-chart', { now })}>
      <clipPath id={clip}><rect y={PLOT.top} {width} height={PLOT.bottom - PLOT.top} /></clipPath>
      <polygon points={[...line(1), ...line(-1).reverse()].join(' ')} clip-path="url(#{clip})" />
      {#each [low, (low + high) / 2, high] as level (level)}
        <path d="M{PLOT.left} {yOf(level)}H{width - PLOT.right}" />
        <text x={PLOT.left - 8} y={yOf(level) + 4}>{plain(level)}</text>
      {/each}
      <polyline points={line(0).join(' ')} />
      <circle cx={xOf(rounds)} cy={yOf(now)} r="5" />
    </svg>
  </div>
  <p class="soft centred">
    {t(settled ? 'statistics.rating-band' : 'statistics.rating-unsettled')}
  </p>
  <AsTable
    headings={[
      t('statistics.rounds'),
      t('statistics.when'),
      t('rating.name'),
      t('statistics.give-or-take'),
    ]}
    rows={history.map((point) => [
      point.round,
      formatPeriod(point.date),
      plain(point.rating),
      point.deviation,
    ])}
  />
</section>

<style>
  section {
    --space: 0.4rem;
  }

  svg {
    display: block;
    width: 100%;
  }

  polygon {
    fill: var(--coral);
    opacity: 0.3;
  }

  path {
    stroke: var(--soft-ink);
    opacity: 0.25;
  }

  text {
    fill: var(--soft-ink);
    font-size: 13px;
    text-anchor: end;
  }

  polyline,
  circle {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }

  circle {
    fill: var(--coral);
  }
</style>
