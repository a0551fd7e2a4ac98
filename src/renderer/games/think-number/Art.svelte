<svelte:options namespace="svg" />

<script lang="ts">
  import { asking, tile } from '../../ui/art/Pieces.svelte'
</script>

{@render asking('16?')}
{@render tile(82, 74, '', 'gold')}
{@render tile(114, 74, '', 'violet')}
<path d="M95 96V82M89 88l6-6 6 6M127 82v14M121 90l6 6 6-6" />
