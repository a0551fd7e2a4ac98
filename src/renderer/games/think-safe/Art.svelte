<svelte:options namespace="svg" />

<script lang="ts">
  import { asking } from '../../ui/art/Pieces.svelte'
  import SafeArt from '../parts/safe/SafeArt.svelte'
</script>

{@render asking('?')}
<g transform="translate(84 60) scale(.52)" stroke-width="5"><SafeArt /></g>
