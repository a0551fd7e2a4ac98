<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { RoundView } from '#contract/round'
  import { gameFor } from '../../games'
  import { sentences } from '../../state/text.svelte'

  interface Props {
    round: RoundView
    /** Whether a screen reader is told of each change. */
    announced: boolean
    /** The caption. */
    children: Snippet
  }
  let { round, announced, children }: Props = $props()

  const game = $derived(gameFor(round.mode))
  const remark = $derived(game.remark(round))

  // A board listens on the window for its keys. This one must leave them to the page.
  function keepFromBoard(event: KeyboardEvent): void {
    if (event.key !== 'Escape') event.stopPropagation()
  }
</script>

<svelte:document onkeydown={keepFromBoard} />

<div class="board stack grow" inert>
  <game.Board {round} {remark} play={async () => null} />
</div>
<p aria-live={announced ? 'polite' : 'off'} aria-atomic="true">
  {@render children()}
  <span class="unseen">{sentences(remark.headline, remark.detail)}</span>
</p>

<style>
  .board {
    --stroke: 0.18rem;
    zoom: 0.78;
  }

  /* The keys and buttons would only invite a click. */
  .board > :global(:not(section)),
  .board :global(button.quiet) {
    display: none;
  }

  p {
    position: relative;
    display: grid;
    place-items: center;
    order: -1;
    min-height: 3.4rem;
    padding: 0.2rem var(--gap);
    border-radius: var(--round);
    background: var(--well);
    font-size: 1.15rem;
    font-weight: 550;
    line-height: 1.2;
    text-align: center;
  }
</style>
