<svelte:options namespace="svg" />

<script lang="ts">
  import { asking, tile } from '../../ui/art/Pieces.svelte'
</script>

{@render asking('E?')}
{#each ['', 'E', '', ''] as letter, place (place)}
  {@render tile(40 + place * 27, 83, letter, letter ? 'gold' : 'cream', 22)}
{/each}
