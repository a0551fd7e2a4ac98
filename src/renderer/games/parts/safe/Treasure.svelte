<script lang="ts">
  import { DRAWINGS } from './shapes'

  const STACKS = [
    { x: 30, coins: 3 },
    { x: 56, coins: 5 },
    { x: 148, coins: 4 },
    { x: 173, coins: 2 },
  ]
  const SPARKS = [
    [32, 44],
    [68, 22],
    [140, 20],
    [174, 46],
  ]
</script>

<svg class="drawing" viewBox="0 0 200 100" stroke-width="1.8" aria-hidden="true">
  {#each STACKS as { x, coins } (x)}
    {#each { length: coins }, coin}
      <rect
        x={x - 12 + (coin % 2) * 2}
        y={92 - coin * 7}
        width="24"
        height="7"
        rx="3"
        fill="var(--gold)"
      />
    {/each}
  {/each}
  <rect x="72" y="85" width="60" height="14" rx="7" fill="var(--coral)" />
  <g class="crown">
    <path d="M78 85l-6-38 17 15 13-25 13 25 17-15-6 38z" fill="var(--gold)" />
    <path d="M77 77h50" />
    <circle cx="72" cy="45" r="4" fill="var(--teal)" />
    <circle cx="102" cy="35" r="4.5" fill="var(--violet)" />
    <circle cx="132" cy="45" r="4" fill="var(--teal)" />
    <path d="M102 59l5 6.5-5 6.5-5-6.5z" fill="var(--coral)" />
  </g>
  <g transform="translate(139 52) scale(.5)" stroke-width="3.4">
    <path d={DRAWINGS.gem.outline} fill={DRAWINGS.gem.paint} />
    <path d={DRAWINGS.gem.lines} stroke-width="2" />
  </g>
  {#each SPARKS as [x, y], at (x)}
    <path
      class="spark"
      style:--at={at}
      d="M{x} {y}q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7z"
      fill="var(--cream)"
      stroke="none"
    />
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
  }

  .crown,
  .spark {
    transform-box: fill-box;
    transform-origin: center;
  }

  .crown {
    animation: hop 600ms 1100ms ease-in-out;
  }

  .spark {
    animation: twinkle 700ms calc(900ms + var(--at) * 130ms) backwards;
  }

  @keyframes hop {
    40% {
      translate: 0 -12px;
      rotate: -5deg;
    }
  }

  @keyframes twinkle {
    from {
      scale: 0;
    }
    50% {
      scale: 1.7;
      rotate: 45deg;
    }
    to {
      rotate: 90deg;
    }
  }
</style>
