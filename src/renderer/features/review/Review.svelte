<script lang="ts">
  import { untrack } from 'svelte'
  import type { Result } from '#contract/result'
  import type { Review } from '#contract/review'
  import { coachFor } from '../../games'
  import Dialog from '../../ui/Dialog.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { bridge } from '../../state/app.svelte'
  import { sentences, t } from '../../state/text.svelte'
  import Meter, { describeMeters } from './Meter.svelte'
  import StepCard from './StepCard.svelte'
  import StepStrip from './StepStrip.svelte'

  let { roundId }: { roundId: string } = $props()
  let loaded = $state.raw<Result<Review>>()
  let at = $state(0)
  let explaining = $state(false)
  void bridge.review(untrack(() => roundId)).then((result) => (loaded = result))

  const review = $derived(loaded?.ok ? loaded.value : undefined)
  const step = $derived(review?.steps[at])
  const overall = $derived(
    review?.graded ? sentences(t('review.whole-round'), describeMeters(review)) : undefined,
  )
  const explanation = $derived(review && step && coachFor(review.mode).explanation?.(review.steps))
</script>

<Screen title={t('review.title')}>
  {#snippet extras()}
    {#if review?.graded}
      <span class="soft">{t('review.whole-round')}</span>
      <Meter of="skill" value={review.skill} />
      <Meter of="luck" value={review.luck} />
    {/if}
  {/snippet}

  {#if review && step}
    {const coach = $derived(coachFor(review.mode))}
    <div class="steps">
      <StepStrip {coach} steps={review.steps} bind:at />
      {#if explanation}<button onclick={() => (explaining = true)}>{explanation.title}</button>{/if}
    </div>
    {#key at}<StepCard
        {coach}
        {roundId}
        index={at}
        {step}
        opening={at === 0 ? overall : undefined}
      />{/key}
    {#if review.notes.length > 0}<p class="soft notes">{sentences(...review.notes)}</p>{/if}
  {:else if loaded}
    <Empty text={loaded.ok ? t('review.empty') : loaded.error.message} />
  {/if}
</Screen>

{#if explaining && review && explanation}
  <Dialog title={explanation.title} wide onclose={() => (explaining = false)}>
    <explanation.Drawing steps={review.steps} />
  </Dialog>
{/if}

<style>
  .steps {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gap-s);
  }

  .steps > button {
    max-width: 30%;
    margin-block: -0.7rem;
    padding-inline: 0.8rem;
    line-height: 1.1;
    white-space: normal;
  }

  .notes {
    margin-block: -0.6rem;
    font-size: 0.95rem;
    text-align: center;
  }
</style>
