<script lang="ts">
  import { pictureAddress } from '#contract/pictures'
  import type { PlayerDraft } from '#contract/players'

  let { player }: { player: Pick<PlayerDraft, 'name' | 'colour' | 'avatar'> } = $props()
</script>

<span aria-hidden="true" style:--paint="var(--{player.colour})">
  {#if player.avatar}
    <img src={pictureAddress(player.avatar)} alt="" draggable="false" />
  {:else}
    <i data-letter={[...player.name][0]?.toUpperCase()}></i>
  {/if}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border: var(--stroke) solid var(--shadow);
    border-radius: 50%;
    background: var(--paint);
    color: var(--on-paint);
    font-weight: 600;
    line-height: 1;
  }

  /* The colour becomes a ring, or a green frog would vanish on green. */
  span:has(img) {
    background: color-mix(in srgb, var(--paint) 25%, var(--cream));
    box-shadow: inset 0 0 0 0.09em var(--paint);
  }

  /* A drawing, and no part of the text of a button that holds it. */
  i::before {
    content: attr(data-letter);
    font-style: normal;
  }

  img {
    width: 76%;
  }
</style>
