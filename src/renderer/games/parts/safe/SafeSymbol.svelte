<script lang="ts">
  import { shapeOf } from '#catalogue/safe-symbols'
  import type { SafeLevel } from '#contract/safe'
  import { DRAWINGS } from './shapes'

  // One em wide. What holds it gives it its name.

  interface Props {
    level: SafeLevel
    symbol: string
    /** Ruled out, by the player or by the rows. */
    crossed?: boolean
  }
  let { level, symbol, crossed = false }: Props = $props()
  const shape = $derived(shapeOf(level, symbol))
</script>

<svg
  class={['drawing glyph', { crossed }]}
  viewBox="0 0 40 40"
  stroke-width="2.4"
  aria-hidden="true"
>
  <g>
    {#if shape}
      <path d={DRAWINGS[shape].outline} fill={DRAWINGS[shape].paint} />
      <path d={DRAWINGS[shape].lines} stroke-width="2" />
    {:else}
      <text x="20" y="33.5" font-size="38">{symbol}</text>
    {/if}
  </g>
  {#if crossed}<path d="M6 34L34 6" stroke="currentColor" stroke-width="3" />{/if}
</svg>

<style>
  svg text {
    fill: currentColor;
  }

  .crossed g {
    opacity: 0.35;
  }
</style>
