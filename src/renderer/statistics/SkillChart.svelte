<script lang="ts">
  import type { GameStatistics } from '#contract/statistics'
  import { formatPeriod } from '../format'
  import AsTable from './AsTable.svelte'

  let { points }: { points: GameStatistics['skill'] } = $props()

  const rows = $derived(points.map(({ period, skill }) => [formatPeriod(period), skill]))
  const dots = $derived(
    points.map(({ skill }, index) => ({
      x: points.length === 1 ? 165 : 36 + (258 * index) / (points.length - 1),
      y: 96 - 0.88 * skill,
    })),
  )
</script>

<section class="card stack">
  <h2>Skill over time</h2>
  {#if points.length > 0}
    <svg
      viewBox="0 0 300 102"
      role="img"
      aria-label="Line chart of skill, lately {points.at(-1)
        ?.skill} out of 100. The table below has the figures."
    >
      {#each [0, 50, 100] as level (level)}
        <path class="rule" d="M28 {96 - 0.88 * level}H300" />
        <text x="22" y={100 - 0.88 * level}>{level}</text>
      {/each}
      <polyline points={dots.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {#each dots.length <= 30 ? dots : [] as { x, y } (x)}<circle cx={x} cy={y} r="4" />{/each}
    </svg>
    <p class="soft centred">
      {rows[0]?.[0]}{rows.length > 1 ? ` to ${rows.at(-1)?.[0]}` : ''}
    </p>
    <AsTable headings={['When', 'Skill']} {rows} />
  {:else}
    <p>Finish a round without a hint, and the coach will mark it here.</p>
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
