<script lang="ts">
  import type { SafeLevel } from '#contract/safe'
  import SafeSymbol from './SafeSymbol.svelte'
  import { spellOut } from './words'

  // The dials on the door, when they are not the player's to set.

  let { level, text }: { level: SafeLevel; text: string } = $props()
</script>

<div role="img" aria-label={spellOut(level, text)}>
  {#each text as symbol, place (place)}
    <span class="window">
      {#key text}<span style:--at={place}><SafeSymbol {level} {symbol} /></span>{/key}
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.35em;
  }

  .window {
    display: grid;
    place-items: center;
    width: var(--dial, 3.4em);
    height: calc(1.12 * var(--dial, 3.4em));
    border: 0.16em solid var(--on-paint);
    border-radius: 0.7em;
    background: linear-gradient(#e2d9c4, var(--cream) 22% 78%, #e2d9c4);
    overflow: hidden;
  }

  .window span {
    font-size: calc(0.76 * var(--dial, 3.4em));
    animation: roll 160ms calc(var(--at) * 50ms) ease-out backwards;
  }

  @keyframes roll {
    from {
      translate: 0 -130%;
    }
  }
</style>
