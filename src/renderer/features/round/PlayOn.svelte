<script lang="ts">
  import { onMount } from 'svelte'
  import type { RoundView } from '#contract/round'
  import Icon from '../../ui/art/Icon.svelte'
  import { focusNextStep, NEXT_STEP_ID, takeStep } from '../../state/rounds'
  import { dropStrayKeys } from './keys'
  import NewSticker from './NewSticker.svelte'
  import { shortcuts } from '../../state/keys'
  import { t } from '../../state/text.svelte'

  let { round }: { round: RoundView } = $props()
  let ready = $state(false)
  const [step] = $derived(round.next)

  onMount(() =>
    dropStrayKeys(false, () => {
      ready = true
      focusNextStep()
    }),
  )
</script>

<svelte:window onkeydown={shortcuts(() => ({ enter: () => takeStep(step) }))} />

<!-- All that follows a beginner's round: no score, no initials and no review. -->
<section aria-busy={!ready} aria-label={t('result.title')}>
  <button id={NEXT_STEP_ID} class="painted" aria-label={step?.label} onclick={() => takeStep(step)}>
    <Icon name="play" fill="var(--cream)" />
  </button>
  <NewSticker outcome={round.outcome} large />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    place-items: center;
  }

  button {
    grid-column: 2;
    --paint: var(--green);
    width: 16rem;
    height: 6.5rem;
    border-radius: 3.25rem;
    box-shadow: 0 0.35rem 0 var(--shadow);
    font-size: 3.6rem;
    animation: arrive 0.8s ease-in;
  }

  /* It takes the place of the keys, where a child may still be clicking. */
  @keyframes arrive {
    from {
      opacity: 0;
      pointer-events: none;
    }

    to {
      pointer-events: none;
    }
  }
</style>
