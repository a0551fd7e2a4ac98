<script lang="ts">
  import { onMount } from 'svelte'
  import type { RoundView } from '#contract/round'
  import Icon from '../../ui/art/Icon.svelte'
  import CodeDialog from '../../ui/CodeDialog.svelte'
  import { afterPaint } from '../../ui/later.svelte'
  import { bridge } from '../../state/app.svelte'
  import { isTextField, shortcuts } from '../../state/keys'
  import { attempt } from '../../state/messages.svelte'
  import { visit } from '../../state/navigation.svelte'
  import Earnings from './Earnings.svelte'
  import NewSticker from './NewSticker.svelte'
  import { focusNextStep, NEXT_STEP_ID, takeStep } from '../../state/rounds'
  import { t } from '../../state/text.svelte'
  import { dropStrayKeys } from './keys'

  let { round, justEnded }: { round: RoundView; justEnded: boolean } = $props()
  let ready = $state(false)
  let painted = $state(false)
  let code = $state<string>()

  const [first, ...others] = $derived(round.next)

  function takeKeys(): void {
    ready = true
    if (!isTextField(document.activeElement)) focusNextStep()
  }

  afterPaint(() => (painted = true))
  onMount(() => (justEnded ? dropStrayKeys(Boolean(round.clock), takeKeys) : takeKeys()))
</script>

<svelte:window onkeydown={shortcuts(() => ({ enter: () => takeStep(first) }))} />

<section
  class={['stack', { sudden: round.clock }]}
  aria-busy={!ready || !painted}
  aria-label={t('result.title')}
>
  {#if round.outcome}<Earnings {round} outcome={round.outcome} {painted} />{/if}
  <div class="row centred">
    <button id={NEXT_STEP_ID} class="painted large" onclick={() => takeStep(first)}>
      <span>{first?.label}</span><kbd aria-hidden="true">{t('play.enter-key')}</kbd>
    </button>
    {#each others as step, at (at)}<button class="aside" onclick={() => takeStep(step)}>
        {step.label}
      </button>{/each}
    <NewSticker outcome={round.outcome} />
    {#if round.reviewable}
      <button class="aside" onclick={() => visit({ name: 'review', roundId: round.id })}>
        <Icon name="lens" />{t('result.review')}
      </button>
    {/if}
    {#if round.outcome?.entry}
      <button
        class="aside"
        onclick={() => visit({ name: 'leaderboard', setup: round.setup, highlight: round.id })}
      >
        <Icon name="cup" />{t('result.leaderboard')}
      </button>
    {/if}
    {#if round.shareable}
      <button class="aside" onclick={async () => (code = await attempt(bridge.challengeCode()))}>
        <Icon name="code" />{t('result.code')}
      </button>
    {/if}
    <button class="aside" onclick={() => visit({ name: 'menu' })}>{t('result.menu')}</button>
  </div>
</section>

{#if code}<CodeDialog {code} onclose={() => (code = undefined)} />{/if}

<style>
  section {
    position: relative;
  }

  [aria-busy='true'] kbd {
    opacity: 0;
  }

  /* Clicks on the keypad are as likely to overshoot 0:00 as keys. */
  .sudden[aria-busy='true'] {
    opacity: 0.5;
    pointer-events: none;
  }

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
