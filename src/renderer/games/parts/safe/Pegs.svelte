<script lang="ts">
  import type { Mark } from '#contract/marks'
  import type { Pegs } from '#contract/safe'
  import Peg from './Peg.svelte'

  let { pegs, places }: { pegs: Pegs; places: number } = $props()

  const markAt = (at: number): Mark =>
    at < pegs.exact ? 'here' : at < pegs.exact + pegs.near ? 'elsewhere' : 'absent'
</script>

<span class="pegs">
  {#each { length: places }, at}<span style:--at={at}><Peg mark={markAt(at)} /></span>{/each}
</span>

<style>
  .pegs {
    display: flex;
    gap: 0.06em;
  }
</style>
