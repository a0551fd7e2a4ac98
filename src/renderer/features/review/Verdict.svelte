<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { NumberStep, WordStep } from '#contract/review'
  import Icon from '../../ui/art/Icon.svelte'
  import Speech from '../../ui/Speech.svelte'
  import { announce } from '../../state/messages.svelte'
  import { sentences, t } from '../../state/text.svelte'
  import { bestLabel } from './labels'
  import Meter from './Meter.svelte'
  import NumberPicture from './NumberPicture.svelte'
  import WordPicture from './WordPicture.svelte'

  // What the coach says of one guess, with the picture that explains it.

  interface Props {
    step: NumberStep | WordStep
    headline: string
    showBest: boolean
    /** Buttons for the last row. */
    children?: Snippet
  }
  let { step, headline, showBest, children }: Props = $props()

  const graded = $derived(!('position' in step) || step.judgedBy !== undefined)
  const perfect = $derived(step.skill === 100)
  const best = $derived(
    graded &&
      showBest &&
      (perfect ? t('review.is-best') : t('review.best-was', { guess: bestLabel(step) })),
  )

  $effect(() => announce(sentences(`${headline}.`, step.advice, best)))
</script>

<section class="card stack grow">
  <Speech mood={step.mistake ? 'think' : perfect ? 'cheer' : 'happy'} size="4rem">
    <div class="row headline">
      <h2>{headline}</h2>
      {#if 'hit' in step}
        <p class="chip painted" style:--paint="var(--{step.hit ? 'teal' : 'coral'})">
          {t(step.hit ? 'review.hit' : 'review.miss')}
        </p>
      {/if}
    </div>
    <p class="advice">{step.advice}</p>
  </Speech>
  {#if 'position' in step}
    <WordPicture {step} {showBest} />
  {:else}
    <NumberPicture {step} {showBest} />
  {/if}
  <div class="row verdict">
    {#if graded}
      <Meter of="skill" value={step.skill} />
      <Meter of="luck" value={step.luck} />
    {/if}
    <span class="grow"></span>
    {#if best}
      <p class="chip painted" style:--paint="var(--green)"><Icon name="star" />{best}</p>
    {/if}
    {@render children?.()}
  </div>
</section>

<style>
  section {
    --space: 0.4rem;
    justify-content: space-between;
    padding-block: 0.6rem;
  }

  .headline {
    gap: 0 0.6rem;
  }

  .headline .chip {
    padding-block: 0;
    font-size: 0.9rem;
    line-height: 1.2;
  }

  h2 {
    font-size: 1.15rem;
  }

  .advice {
    font-size: 1.05rem;
    line-height: 1.25;
  }

  .verdict {
    column-gap: 0.7rem;
    min-height: 2.7rem;
  }
</style>
