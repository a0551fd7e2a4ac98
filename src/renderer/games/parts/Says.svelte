<script lang="ts">
  import HearAgain from './HearAgain.svelte'
  import Speech from '../../ui/Speech.svelte'
  import { app } from '../../state/app.svelte'
  import { linesOf } from './speech'
  import type { Remark } from '../types'

  interface Props {
    remark: Remark
    large?: boolean
    horns?: boolean
    /** The height kept for it, so that the board stays where it is however much the robot has to say. */
    room?: string
  }
  let { remark, large = false, horns, room }: Props = $props()
</script>

<div class={['says', { large, steady: room }]} style:min-height={room}>
  <Speech mood={remark.mood} size={large ? '6rem' : '4.4rem'} {horns}>
    <div class="words">
      <div class="grow">
        <h2 class={{ long: remark.headline.length > 45 }}>{remark.headline}</h2>
        <p>{remark.detail}</p>
      </div>
      {#if app.settings.voice}<HearAgain lines={linesOf(remark)} />{/if}
    </div>
  </Speech>
</div>

<style>
  .says {
    width: 100%;
    max-width: 40rem;
    margin-inline: auto;
  }

  .words {
    display: flex;
    align-items: center;
    gap: var(--gap-s);
  }

  .steady {
    align-content: center;
  }

  .steady h2 {
    font-size: 1.25rem;
  }

  .steady p {
    line-height: 1.2;
  }

  .large h2 {
    font-size: 2rem;
  }

  .large .long {
    font-size: 1.5rem;
  }

  /* Zoomed far in, the board has to scroll, and the answer to a guess stays above it. */
  @media (height < 28rem) {
    .says {
      position: sticky;
      z-index: 2;
      top: 0;
      max-width: none;
      padding-block: 0.2rem;
      background: var(--paper);
      box-shadow: 0 0 0 0.3rem var(--paper);
    }

    .says :global(.drawing) {
      max-width: 2.6rem;
    }

    .says .words h2 {
      font-size: 1.25rem;
    }

    :global(main):has(.says) {
      scroll-padding-top: 6.5rem;
    }
  }
</style>
