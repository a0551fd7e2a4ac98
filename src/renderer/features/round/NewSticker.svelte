<script lang="ts">
  import type { Outcome } from '#contract/round'
  import AlbumCover from '../../ui/art/AlbumCover.svelte'
  import Sticker from '../../ui/art/Sticker.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'

  /** `large` is for a beginner, beside their green button. */
  let { outcome, large = false }: { outcome?: Outcome; large?: boolean } = $props()
</script>

{#if outcome?.sticker && outcome.isNewSticker}
  {const sticker = $derived(outcome.sticker)}
  <button
    class={['quiet', { beside: large }]}
    aria-label={t('album.new')}
    title={t('album.new')}
    onclick={() => visit({ name: 'album', sticker })}
  >
    <span class="sticker"><Sticker picture={sticker} /></span>
    <AlbumCover />
  </button>
{/if}

<style>
  /* On the corner of the board, where it takes no room from the result. */
  button.quiet {
    --sticker: 3.6rem;
    position: absolute;
    top: -3rem;
    right: -1.2rem;
    gap: 0;
    padding: 0.3rem;
    font-size: calc(var(--sticker) * 0.55);
  }

  button.beside {
    --sticker: 5.4rem;
    position: static;
    /* It takes the place of the keys, where a child may still be clicking. */
    animation: wait 0.8s;
  }

  .sticker {
    margin-right: -0.5rem;
    animation: stick 0.6s ease-out;
  }

  @keyframes stick {
    from {
      opacity: 0;
      scale: 2.2;
      rotate: -25deg;
    }
  }

  @keyframes wait {
    from,
    to {
      pointer-events: none;
    }
  }
</style>
