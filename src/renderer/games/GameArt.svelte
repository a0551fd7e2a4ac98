<script lang="ts">
  import type { ModeName } from '#contract/setup'
  import { gameFor } from '.'

  let { mode, framed = false }: { mode: ModeName; framed?: boolean } = $props()
  const game = $derived(gameFor(mode))
</script>

<svg
  class={['drawing', { framed }]}
  viewBox="0 0 158 116"
  stroke-width="3"
  aria-hidden="true"
  style:--paint="var(--{game.paint})"
>
  <game.Art />
</svg>

<style>
  svg {
    width: 100%;
    border-radius: var(--round);
    forced-color-adjust: none;
  }

  .framed {
    max-height: 12rem;
    padding: var(--gap) var(--gap-s);
    background: var(--paint);
  }

  @media (forced-colors: active) {
    svg {
      background: var(--paint);
    }
  }
</style>
