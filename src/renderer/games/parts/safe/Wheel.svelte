<script lang="ts">
  /** It turns a little further for each try. */
  let { turns }: { turns: number } = $props()
</script>

<svg
  class="drawing glyph wheel"
  viewBox="-30 -30 60 60"
  stroke-width="2"
  aria-hidden="true"
  style:--turns={turns}
>
  {#each [0, 72, 144, 216, 288] as angle (angle)}
    <g transform="rotate({angle})">
      <rect x="-2.5" y="-24" width="5" height="24" fill="var(--cream)" />
      <circle cy="-24" r="4.6" fill="var(--coral)" />
    </g>
  {/each}
  <circle r="14.5" stroke-width="7.5" />
  <circle r="14.5" stroke="var(--gold)" stroke-width="3.6" />
  <circle r="6" fill="var(--gold)" />
</svg>

<style>
  svg {
    rotate: calc(var(--turns) * 72deg);
    transition: rotate var(--glide) ease-out;
  }
</style>
