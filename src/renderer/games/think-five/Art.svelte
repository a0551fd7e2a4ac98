<svelte:options namespace="svg" />

<script lang="ts">
  import { asking } from '../../ui/art/Pieces.svelte'
  import RowArt from '../parts/five/RowArt.svelte'
</script>

{@render asking('?')}
<g transform="translate(5 83)">
  <RowArt marks={['here', 'absent', 'elsewhere', 'absent', 'here']} />
</g>
