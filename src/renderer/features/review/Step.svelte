<script lang="ts">
  import type { Refusal } from '#contract/result'
  import type { NumberStep, WordStep } from '#contract/review'
  import Icon from '../../ui/art/Icon.svelte'
  import { bridge } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import { guessLabel } from './labels'
  import Retry from './Retry.svelte'
  import Verdict from './Verdict.svelte'

  interface Props {
    roundId: string
    index: number
    step: NumberStep | WordStep
  }
  let { roundId, index, step }: Props = $props()
  let retrying = $state(false)
  let retried = $state.raw<NumberStep | WordStep>()
  let asked = $state(false)

  const showBest = $derived(asked || !step.mistake || retried !== undefined)
  const headline = $derived(
    retried
      ? t('review.new-try', { guess: guessLabel(retried) })
      : t('review.step', { step: index + 1, guess: guessLabel(step) }),
  )

  async function retry(text: string): Promise<Refusal | null> {
    const graded = await bridge.retryMove(roundId, index, text)
    if (graded.ok) retried = graded.value
    return graded.ok ? null : graded.error
  }
</script>

<Verdict step={retried ?? step} {headline} {showBest}>
  {#if step.mistake}
    <button class={{ painted: !showBest }} onclick={() => (retrying = true)}>
      <Icon name="undo" />{t('review.retry')}
    </button>
  {/if}
  {#if !showBest}<button onclick={() => (asked = true)}>{t('review.show-best')}</button>{/if}
</Verdict>

{#if retrying}
  <Retry {step} onretry={retry} onclose={() => (retrying = false)} />
{/if}
