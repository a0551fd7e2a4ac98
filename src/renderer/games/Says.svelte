<script lang="ts">
  import HearAgain from '../components/HearAgain.svelte'
  import Speech from '../components/Speech.svelte'
  import { app } from '../state/app.svelte'
  import { linesOf } from './speech'
  import type { Remark } from './types'

  interface Props {
    remark: Remark
    large?: boolean
    horns?: boolean
  }
  let { remark, large = false, horns }: Props = $props()
</script>

<div class={['says', { large }]}>
  <Speech mood={remark.mood} size={large ? '6rem' : '4.4rem'} {horns}>
    <div class="words">
      <div class="grow">
        <h2>{remark.headline}</h2>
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

  .large h2 {
    font-size: 2rem;
  }
</style>
