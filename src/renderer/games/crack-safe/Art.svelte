<svelte:options namespace="svg" />

<script lang="ts">
  import SafeArt from '../parts/safe/SafeArt.svelte'
</script>

<g transform="translate(21 6)"><SafeArt /></g>
