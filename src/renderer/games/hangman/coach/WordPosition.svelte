<script lang="ts">
  import type { WordPosition } from '#contract/games/hangman'
  import Icon from '../../../ui/art/Icon.svelte'
  import Tiles from '../../../ui/Tiles.svelte'
  import { t } from '../../../state/text.svelte'

  let { position }: { position: WordPosition } = $props()
  const { tiles, language, direction, source, clue, picture } = $derived(position)
</script>

<div class="position">
  {#if picture}<img src={picture} alt={t('review.picture')} />{/if}
  <div class="stack grow">
    <Tiles {tiles} {language} {direction} />
    <p>
      <bdi class="chip">{source}</bdi>
      {#if clue}<Icon name="lens" /><bdi class="clue"><span title={clue}>{clue}</span></bdi>{/if}
    </p>
  </div>
</div>

<style>
  .position {
    --tile: 1.6rem;
    display: flex;
    align-items: center;
    gap: var(--gap);
  }

  .stack {
    --space: 0.35rem;
  }

  img {
    width: 4.2rem;
  }

  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
  }

  .chip {
    flex: none;
    max-width: 45%;
    padding-block: 0.05rem;
  }

  .clue {
    display: -webkit-box;
    overflow: hidden;
    line-height: 1.15;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
