<script lang="ts">
  import type { Spread } from '#contract/statistics'
  import { formatNumber, t } from '../../state/text.svelte'
  import AsTable from './AsTable.svelte'

  let { spreads }: { spreads: Spread[] } = $props()

  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)
  const played = ({ counts, lost }: Spread): number => sum(counts) + lost
  let spread = $derived(spreads.toSorted((a, b) => played(b) - played(a))[0])

  const lost = $derived(spread?.lost ?? 0)

  const MOST_BARS = 40

  const rows = $derived.by(() => {
    const { counts = [], perfect = [], unit } = spread ?? {}
    // Scaled to the same number of rounds, as the coach may not have marked them all yet.
    const scale = (sum(counts) + lost) / (sum(perfect) || 1)
    return Array.from({ length: Math.max(counts.length, perfect.length) }, (_, count) => ({
      count,
      rounds: counts[count] ?? 0,
      best: (perfect[count] ?? 0) * scale,
    })).slice(unit === 'guesses' ? 1 : 0)
  })
  // One very long round must not make every bar a hair.
  const bars = $derived.by(() => {
    const rest = rows.filter(({ count }) => count >= MOST_BARS)
    if (rest.length <= 1) return rows
    const [rounds, best] = [sum(rest.map((row) => row.rounds)), sum(rest.map((row) => row.best))]
    return [...rows.slice(0, -rest.length), { count: MOST_BARS, rounds, best }]
  })
  const tallest = $derived(Math.max(lost, ...bars.flatMap(({ rounds, best }) => [rounds, best])))
  const unit = $derived(spread?.unit ?? 'guesses')
  const rival = $derived(t(`statistics.rival.${spread?.rival ?? 'perfect'}`))
  const compared = $derived(bars.some(({ best }) => best > 0))

  function label(count: number): string {
    if (count === MOST_BARS && bars.length < rows.length) return t('statistics.or-more', { count })
    return bars.length <= 16 || count % 5 === 0 ? formatNumber(count) : ''
  }
</script>

<section class="card stack">
  <h2>{t(`statistics.${unit}.title`)}</h2>
  {#if spread}
    <div class="bars" role="img" aria-label={t(`statistics.${unit}.chart`)}>
      {#each bars as { count, rounds, best } (count)}
        <div>
          <p>
            <i class="mine" style:height="{(100 * rounds) / tallest}%" hidden={rounds === 0}></i>
            <i class="best" style:height="{(100 * best) / tallest}%" hidden={best === 0}></i>
          </p>
          <small>{label(count)}</small>
        </div>
      {/each}
      {#if lost > 0}
        <div class="lost">
          <p><i style:height="{(100 * lost) / tallest}%"></i></p>
          <small>{t('statistics.lost')}</small>
        </div>
      {/if}
    </div>
    <p class="row key">
      <span>
        <i class="mine"></i>
        {#if spreads.length > 1}
          <select aria-label={t('score.column.level')} bind:value={spread}>
            {#each spreads as each (each)}<option value={each}>{each.name}</option>{/each}
          </select>
        {:else}{spread.name}{/if}
      </span>
      {#if compared}<span><i class="best"></i>{rival}</span>{/if}
    </p>
    <AsTable
      headings={[
        t(`statistics.${unit}.column`),
        t('statistics.rounds'),
        ...(compared ? [rival] : []),
      ]}
      rows={[
        ...rows
          .filter(({ rounds, best }) => rounds + best > 0)
          .map(({ count, rounds, best }) => [count, rounds, ...(compared ? [best] : [])]),
        ...(lost > 0 ? [[t('statistics.lost'), lost, ...(compared ? [''] : [])]] : []),
      ]}
    />
  {:else}
    <p>{t('statistics.spread-empty')}</p>
  {/if}
</section>

<style>
  section {
    --space: 0.4rem;
  }

  .bars {
    display: flex;
    gap: 2%;
    text-align: center;
  }

  .bars:has(> :nth-child(16)) {
    gap: 1px;
  }

  .bars div {
    flex: 1;
    min-width: 0;
  }

  .bars p {
    display: flex;
    align-items: end;
    justify-content: center;
    height: 7rem;
    border-bottom: var(--stroke) solid var(--line);
  }

  i {
    flex: 0 1 1.4rem;
    border: 1px solid var(--line);
    border-radius: 0.25rem 0.25rem 0 0;
    forced-color-adjust: none;
  }

  .bars .lost {
    min-width: max-content;
    margin-inline-start: 0.4rem;
  }

  .lost i {
    background: var(--coral);
  }

  .mine {
    background: var(--teal);
  }

  .best {
    background: repeating-linear-gradient(45deg, var(--line) 0 1px, transparent 1px 5px);
  }

  .key {
    row-gap: 0.2rem;
  }

  .key span {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-width: 0;
  }

  select {
    min-width: 0;
    field-sizing: content;
  }

  .key i {
    flex: 0 0 0.9rem;
    height: 0.9rem;
    border-radius: 0.2rem;
  }
</style>
