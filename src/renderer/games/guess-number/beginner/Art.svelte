<svelte:options namespace="svg" />

<script lang="ts">
  import { tile } from '../../../ui/art/Pieces.svelte'
  import { formatNumber } from '../../../state/text.svelte'
</script>

{#each ['coral', 'teal', 'violet'] as paint, place (paint)}
  {#each { length: place + 1 }, dot}
    <circle cx={44 + place * 35} cy={62 - dot * 24} r="10.5" fill="var(--{paint})" />
  {/each}
  {@render tile(29 + place * 35, 78, formatNumber(place + 1), 'cream', 30)}
{/each}
