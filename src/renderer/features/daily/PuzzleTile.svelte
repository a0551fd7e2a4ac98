<script lang="ts">
  import type { DailyResult } from '#contract/daily'
  import type { ModeName } from '#contract/setup'
  import { gameFor } from '../../games'
  import GameArt from '../../games/GameArt.svelte'
  import Icon from '../../ui/art/Icon.svelte'

  let { mode, result }: { mode: ModeName; result?: DailyResult } = $props()
</script>

<span class="tile" style:background="var(--{gameFor(mode).paint})" aria-hidden="true">
  <GameArt {mode} />
  {#if result}<b class={{ won: result.won }}><Icon name={result.won ? 'tick' : 'cross'} /></b>{/if}
</span>

<style>
  .tile {
    position: relative;
    display: flex;
    flex: none;
    width: var(--tile);
    padding: 0.2rem;
    border-radius: 0.6rem;
  }

  b {
    position: absolute;
    top: -0.4rem;
    right: -0.4rem;
    display: flex;
    padding: 0.1rem;
    border: var(--stroke) solid var(--on-paint);
    border-radius: 50%;
    background: var(--cream);
    color: var(--on-paint);
    font-size: 0.8rem;
  }

  .won {
    background: var(--green);
  }
</style>
