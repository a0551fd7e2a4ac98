<script lang="ts">
  import type { Worksheets, WordSearch } from '#contract/paper'
  import { t } from '../../state/text.svelte'

  interface Props {
    search: WordSearch
    sheets: Worksheets
    solved?: boolean
  }
  let { search, sheets, solved = false }: Props = $props()

  const CELL = 20
  const side = $derived(search.rows.length * CELL)
  const y = (row: number): number => (row + 0.5) * CELL
  const x = (column: number): number => (sheets.direction === 'rtl' ? side - y(column) : y(column))
</script>

<svg
  viewBox="-4 -4 {side + 8} {side + 8}"
  role="img"
  aria-label={t('paper.search')}
  lang={sheets.language}
>
  <rect x="-3" y="-3" width={side + 6} height={side + 6} rx="6" />
  {#if solved}
    {#each search.words as { from, to }, at (at)}
      <line x1={x(from[1])} y1={y(from[0])} x2={x(to[1])} y2={y(to[0])} />
    {/each}
  {/if}
  {#each search.rows as cells, row (row)}
    {#each cells as { letter, inWord }, column (column)}
      <text x={x(column)} y={y(row)} class={{ faint: solved && !inWord }}>{letter}</text>
    {/each}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    break-inside: avoid;
  }

  rect {
    fill: none;
    stroke: currentColor;
  }

  line {
    stroke: #0003;
    stroke-width: 15;
    stroke-linecap: round;
  }

  text {
    fill: currentColor;
    font: 12px var(--letter-face);
    text-anchor: middle;
    dominant-baseline: central;
  }

  .faint {
    fill: #999;
  }
</style>
