<script lang="ts">
  import type { Mark } from '#contract/marks'
  import { capitals } from '../../../state/format'

  // One em wide. A letter in its place is round, one that goes elsewhere points both ways, and an
  // absent one has sunk into the board.

  let { letter = '', mark }: { letter?: string; mark?: Mark } = $props()
</script>

<span class={['tile', mark ?? (letter ? 'typed' : 'empty')]} aria-hidden="true">
  <span>{capitals(letter)}</span>
</span>

<style>
  .tile {
    position: relative;
    isolation: isolate;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    color: var(--on-paint);
  }

  .tile span {
    font: 700 0.56em / 1 var(--letter-face);
    text-transform: var(--letter-case, none);
  }

  .tile::before {
    position: absolute;
    z-index: -1;
    inset: 0;
    border: max(1.5px, 0.042em) solid var(--shadow);
    border-radius: 22%;
    background: var(--paint, var(--cream));
    box-shadow: 0 0.05em 0 var(--shadow);
    content: '';
  }

  .empty::before {
    inset: 0.03em;
    border: max(1.5px, 0.042em) dashed color-mix(in srgb, var(--line) 28%, transparent);
    background: none;
    box-shadow: none;
  }

  .typed {
    --paint: var(--cream);
    animation: pop var(--quick);
  }

  .here {
    --paint: var(--teal);
  }

  .here::before {
    border-radius: 50%;
  }

  .elsewhere {
    --paint: var(--coral);
  }

  .elsewhere::before {
    inset: 0.075em;
    border-radius: 20%;
    box-shadow: 0.035em 0.035em 0 var(--shadow);
    rotate: 45deg;
  }

  .absent {
    color: var(--soft-ink);
  }

  .absent::before {
    inset: 0.08em;
    border-color: transparent;
    background: var(--well);
    box-shadow: none;
  }

  .absent span {
    font-size: 0.48em;
  }

  @media (forced-colors: active) {
    .absent::before {
      border: 0;
    }
  }
</style>
