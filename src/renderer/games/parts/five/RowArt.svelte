<svelte:options namespace="svg" />

<script lang="ts">
  import type { Mark } from '#contract/marks'

  // A marked row for the games' pictures, 150 wide and 28 high.

  let { marks, letters = [] }: { marks: Mark[]; letters?: string[] } = $props()
</script>

{#each marks as mark, place (place)}
  <g transform="translate({14 + place * 30.5} 14)" stroke-width="2.6">
    {#if mark === 'here'}
      <circle r="13" fill="var(--teal)" />
    {:else if mark === 'elsewhere'}
      <rect
        x="-11"
        y="-11"
        width="22"
        height="22"
        rx="4.5"
        fill="var(--coral)"
        transform="rotate(45)"
      />
    {:else}
      <rect x="-11" y="-11" width="22" height="22" rx="5" fill="var(--cream)" />
    {/if}
    <text y="5.5" font-size="16">{letters[place]}</text>
  </g>
{/each}
