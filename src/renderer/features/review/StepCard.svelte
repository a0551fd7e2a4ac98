<script lang="ts">
  import type { Refusal } from '#contract/result'
  import type { Step } from '#contract/review'
  import type { CoachScreen } from '../../games/types'
  import Icon from '../../ui/art/Icon.svelte'
  import { bridge } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import Retry from './Retry.svelte'
  import Verdict from './Verdict.svelte'

  interface Props {
    coach: CoachScreen
    roundId: string
    index: number
    step: Step
    opening?: string
  }
  let { coach, roundId, index, step, opening }: Props = $props()
  let retrying = $state(false)
  let retried = $state.raw<Step>()
  let asked = $state(false)

  const showBest = $derived(asked || !step.mistake || retried !== undefined)
  const headline = $derived(
    retried
      ? t('review.new-try', { guess: coach.guessLabel(retried) })
      : t('review.step', { step: index + 1, guess: coach.guessLabel(step) }),
  )

  async function retry(text: string): Promise<Refusal | null> {
    const graded = await bridge.retryMove(roundId, index, text)
    if (graded.ok) retried = graded.value
    return graded.ok ? null : graded.error
  }
</script>

<Verdict
  {coach}
  step={retried ?? step}
  {headline}
  {showBest}
  opening={retried ? undefined : opening}
>
  {#if step.mistake}
    <button class={{ painted: !showBest }} onclick={() => (retrying = true)}>
      <Icon name="undo" />{t('review.retry')}
    </button>
  {/if}
  {#if !showBest}<button onclick={() => (asked = true)}>{t('review.show-best')}</button>{/if}
</Verdict>

{#if retrying}
  <Retry {coach} {step} onretry={retry} onclose={() => (retrying = false)} />
{/if}
