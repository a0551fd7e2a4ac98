<script lang="ts">
  import { onMount } from 'svelte'
  import type { RoundView } from '#contract/round'
  import Icon from '../art/Icon.svelte'
  import CodeDialog from '../components/CodeDialog.svelte'

  import { bridge } from '../state/app.svelte'
  import { isTextField, shortcuts } from '../state/keys'
  import { attempt } from '../state/messages.svelte'
  import { visit } from '../state/navigation.svelte'
  import Earnings from './Earnings.svelte'
  import { focusNextStep, NEXT_STEP_ID, nextSteps } from './next-step'

  let { round }: { round: RoundView } = $props()
  let code = $state<string>()

  const [first, ...others] = $derived(nextSteps(round))

  onMount(() => {
    if (!isTextField(document.activeElement)) focusNextStep()
  })
</script>

<svelte:window onkeydown={shortcuts(() => ({ enter: first?.run }))} />

<section class="stack" aria-label="Result">
  {#if round.outcome}<Earnings {round} outcome={round.outcome} />{/if}
  <div class="row centred">
    <button id={NEXT_STEP_ID} class="painted large" onclick={first?.run}>
      <span>{first?.label}</span><kbd aria-hidden="true">Enter</kbd>
    </button>
    {#each others as step (step.label)}<button onclick={step.run}>{step.label}</button>{/each}
    {#if round.reviewable}
      <button onclick={() => visit({ name: 'review', roundId: round.id })}>
        <Icon name="lens" />Review
      </button>
    {/if}
    {#if round.outcome?.entry}
      <button
        onclick={() => visit({ name: 'leaderboard', setup: round.setup, highlight: round.id })}
      >
        <Icon name="cup" />Leaderboard
      </button>
    {/if}
    {#if round.shareable}
      <button onclick={async () => (code = await attempt(bridge.challengeCode()))}>
        <Icon name="code" />Get a code
      </button>
    {/if}
    <button onclick={() => visit({ name: 'menu' })}>Menu</button>
  </div>
</section>

{#if code}<CodeDialog {code} onclose={() => (code = undefined)} />{/if}

<style>
  /* While initials are being typed, Enter saves them. The button keeps its width, or a click could miss. */
  section:has(:global(input:focus)) {
    kbd {
      opacity: 0;
    }

    span {
      translate: 1.5rem;
    }
  }
</style>
