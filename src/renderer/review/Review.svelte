<script lang="ts">
  import { untrack } from 'svelte'
  import type { Result } from '#contract/result'
  import type { Review } from '#contract/review'
  import Icon from '../art/Icon.svelte'
  import Empty from '../components/Empty.svelte'
  import Screen from '../components/Screen.svelte'
  import { bridge } from '../state/app.svelte'
  import { shortcuts } from '../state/keys'
  import { showGuess } from './guesses'
  import Meter from './Meter.svelte'
  import Step from './Step.svelte'

  let { roundId }: { roundId: string } = $props()
  let loaded = $state.raw<Result<Review>>()
  let at = $state(0)
  void bridge.review(untrack(() => roundId)).then((result) => (loaded = result))

  const review = $derived(loaded?.ok ? loaded.value : undefined)
  const step = $derived(review?.steps[at])

  function move(by: number): void {
    if (review?.steps[at + by]) at += by
  }
</script>

<svelte:window
  onkeydown={shortcuts(() => ({ arrowleft: () => move(-1), arrowright: () => move(1) }))}
/>

<Screen title="Review">
  {#snippet extras()}
    {#if review && step}
      <span class="soft">Whole round</span>
      <Meter label="Skill" value={review.skill} paint="teal" />
      <Meter label="Luck" value={review.luck} paint="gold" />
    {/if}
  {/snippet}

  {#if review && step}
    <nav class="row centred" aria-label="Guesses" data-repeatable>
      <button class="quiet" aria-label="Earlier guess" onclick={() => move(-1)}>
        <Icon name="back" />
      </button>
      {#each review.steps as { guess, mistake }, index (index)}
        <button
          class={['guess', { painted: index === at }]}
          aria-current={index === at}
          onclick={() => (at = index)}
        >
          {showGuess(guess)}
          {#if mistake}<Icon name="bulb" /><span class="unseen">could be better</span>{/if}
        </button>
      {/each}
      <button class="quiet" aria-label="Next guess" onclick={() => move(1)}>
        <Icon name="next" />
      </button>
    </nav>
    {#key at}<Step {roundId} index={at} {step} earlier={review.steps.slice(0, at)} />{/key}
    {#if review.notes.length > 0}<p class="soft notes">{review.notes.join(' ')}</p>{/if}
  {:else if loaded}
    <Empty
      text={loaded.ok
        ? loaded.value.notes.join(' ') || 'There were no guesses to review.'
        : loaded.error.message}
    />
  {/if}
</Screen>

<style>
  nav {
    gap: 0.45rem 0.3rem;
  }

  .guess {
    position: relative;
    min-width: 2.3rem;
    min-height: 2.2rem;
    padding-inline: 0.5rem;
    gap: 0.15em;
  }

  .notes {
    font-size: 0.95rem;
  }
</style>
