<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Step } from '#contract/review'
  import type { CoachScreen } from '../../games/types'
  import Icon from '../../ui/art/Icon.svelte'
  import Speech from '../../ui/Speech.svelte'
  import { onIdleSpace } from '../../state/keys'
  import { announce } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import Meter, { describeMeters } from './Meter.svelte'

  // What the coach says of one guess, with the picture that explains it.

  interface Props {
    coach: CoachScreen
    step: Step
    headline: string
    showBest: boolean
    /** What a screen reader is told before it. */
    opening?: string
    /** Buttons for the last row. */
    children?: Snippet
  }
  let { coach, step, headline, showBest, opening, children }: Props = $props()

  const graded = $derived(!coach.isUngraded?.(step))
  const hit = $derived(coach.isHit?.(step))
  const perfect = $derived(step.skill === 100)
  const lesson = $derived((showBest || !step.lessonSpoils) && step.lesson)
  const best = $derived(
    graded &&
      showBest &&
      (perfect ? t('review.is-best') : t('review.best-was', { guess: coach.bestLabel(step) })),
  )

  function tell(): void {
    const outcome = hit !== undefined && t(hit ? 'review.hit' : 'review.miss')
    announce(opening, headline, outcome, graded && describeMeters(step), step.advice, lesson, best)
  }

  $effect(tell)
</script>

<svelte:document onbeforeinput={onIdleSpace(tell)} />

<section class="card stack grow">
  <Speech mood={step.mistake ? 'think' : perfect ? 'cheer' : 'happy'} size="4rem">
    <div class="row headline">
      <h2>{headline}</h2>
      {#if hit !== undefined}
        <p class="chip painted" style:--paint="var(--{hit ? 'teal' : 'coral'})">
          {t(hit ? 'review.hit' : 'review.miss')}
        </p>
      {/if}
    </div>
    <p class="advice">{step.advice}</p>
    {#if lesson}<p class="lesson"><Icon name="bulb" /> {lesson}</p>{/if}
  </Speech>
  <coach.Picture {step} {showBest} />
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

  .lesson {
    font-size: 0.95rem;
    line-height: 1.2;
  }

  .verdict {
    column-gap: 0.7rem;
    min-height: 2.7rem;
  }
</style>
