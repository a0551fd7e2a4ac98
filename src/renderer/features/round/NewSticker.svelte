<script lang="ts">
  import type { Outcome } from '#contract/round'
  import AlbumCover from '../../ui/art/AlbumCover.svelte'
  import Sticker from '../../ui/art/Sticker.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'

  /** `large` is for a beginner, who hears of it from the robot. */
  let { outcome, large = false }: { outcome?: Outcome; large?: boolean } = $props()
</script>

{#if outcome?.sticker && outcome.isNewSticker}
  {const sticker = $derived(outcome.sticker)}
  <button class={{ large, quiet: large }} onclick={() => visit({ name: 'album', sticker })}>
    <span class="sticker"><Sticker picture={sticker} /></span>
    {#if large}<AlbumCover />{/if}
    <span class={{ unseen: large }}>{t('album.new')}</span>
  </button>
{/if}

<style>
  button {
    --sticker: 2.9rem;
    position: relative;
  }

  .sticker {
    margin: -0.7rem 0 -0.7rem -0.5rem;
    animation: stick 0.6s ease-out;
  }

  button.large {
    --sticker: 5.4rem;
    gap: 0;
    font-size: 3rem;
    /* It takes the place of the keys, where a child may still be clicking. */
    animation: wait 0.8s;
  }

  .large .sticker {
    margin: 0 -0.5rem 0 0;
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
