<script lang="ts">
  import { COLOURS } from '#contract/players'
  import { afterPaint } from '../later.svelte'

  let falling = $state(false)
  afterPaint(() => (falling = true))
  // The golden angle scatters the pieces evenly without any randomness.
  const pieces = Array.from({ length: 30 }, (_, index) => (index * 0.618034) % 1)
</script>

{#if falling}
  <div aria-hidden="true" onanimationend={() => (falling = false)}>
    {#each pieces as place, index (index)}
      <i
        style:left="{place * 100}%"
        style:top="{-3 - (index % 5) * 9}%"
        style:background="var(--{COLOURS[index % COLOURS.length]})"
        style:--drift={(index % 7) - 3}
      ></i>
    {/each}
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    width: 0.6rem;
    height: 1rem;
    border-radius: 0.15rem;
    animation: fall 1300ms ease-in;
  }

  @keyframes fall {
    to {
      translate: calc(var(--drift) * 3vw) 142vh;
      rotate: calc(var(--drift) * 170deg + 90deg);
    }
  }
</style>
