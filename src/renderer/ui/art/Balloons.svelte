<script lang="ts">
  interface Props {
    lives: number
    misses: number
    won?: boolean
  }
  let { lives, misses, won = false }: Props = $props()

  const PAINTS = ['coral', 'gold', 'teal', 'violet', 'blue', 'green']
  const size = $derived(Math.min(1, 2.7 / Math.sqrt(lives)))
  const balloons = $derived(
    Array.from({ length: lives }, (_, index) => {
      const angle = ((index + 0.5) / lives - 0.5) * 1.9
      const reach = index % 2 === 0 ? 66 : 92
      const paint = PAINTS[index % PAINTS.length]
      return { x: 95 + Math.sin(angle) * reach, y: 112 - Math.cos(angle) * reach, paint }
    }),
  )
</script>

<svg class="drawing" viewBox="0 -8 190 208" stroke-width="3" aria-hidden="true">
  <path d="M20 194h150" stroke="var(--green)" stroke-width="8" />
  <g class="flight" style:translate="0 {won ? -4 : (misses / lives) * 30}px">
    {#each balloons.slice(misses) as { x, y } (x)}
      <path d="M95 126L{x} {y}" stroke="var(--soft-ink)" stroke-width="1.5" />
    {/each}
    {#each balloons as { x, y, paint }, index (x)}
      <g class={['balloon', { gone: index < misses }]}>
        <ellipse cx={x} cy={y} rx={17 * size} ry={21 * size} fill="var(--{paint})" />
        <path d="M{x - 9 * size} {y - 4 * size}q0-7 5-9" stroke="var(--cream)" />
      </g>
    {/each}
    <path d="M81 126l-1-14 11 6M109 126l1-14-11 6" fill="var(--gold)" />
    <circle cx="95" cy="131" r="16" fill="var(--gold)" />
    <path d="M89 127v2M101 127v2{misses < lives ? 'M91 134q4 4 8 0' : 'M92 135h6'}" />
    <path d="M73 141h44l-5 20H78z" fill="var(--coral)" />
  </g>
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
  }

  .flight,
  .balloon {
    transition:
      translate var(--glide),
      opacity var(--glide);
  }

  .gone {
    translate: 0 -40px;
    opacity: 0;
  }
</style>
