<svelte:options namespace="svg" />

<script lang="ts">
  import type { Shape } from '#catalogue/safe-symbols'
  import { DRAWINGS } from './shapes'

  // A small safe for the games' pictures, 116 wide and 104 high.

  let { shapes = ['star', 'heart', 'drop'] }: { shapes?: Shape[] } = $props()
</script>

<path d="M16 96v7h16v-7M84 96v7h16v-7" fill="#5d6fb8" />
<rect width="116" height="96" rx="14" fill="#7f93e0" />
<rect x="9" y="9" width="98" height="78" rx="8" fill="var(--cream)" />
{#each shapes as shape, place (place)}
  <g transform="translate({17 + place * 28} 16) scale(.66)" stroke-width="3.6">
    <path d={DRAWINGS[shape].outline} fill={DRAWINGS[shape].paint} />
  </g>
{/each}
<path d="M58 48v34M41 65h34M46 53l24 24M70 53L46 77" />
<circle cx="58" cy="65" r="10" fill="var(--gold)" />
<circle cx="58" cy="65" r="1.5" />
