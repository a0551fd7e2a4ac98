<script lang="ts">
  import type { Refusal } from '#contract/result'
  import type { NumberStep, WordStep } from '#contract/review'
  import Dialog from '../../ui/Dialog.svelte'
  import { t } from '../../state/text.svelte'
  import Attempt from './Attempt.svelte'

  interface Props {
    step: NumberStep | WordStep
    onretry: (text: string) => Promise<Refusal | null>
    onclose: () => void
  }
  let { step, onretry, onclose }: Props = $props()
  let problem = $state('')

  async function retry(text: string): Promise<boolean> {
    const refusal = await onretry(text)
    if (refusal) problem = refusal.message
    else onclose()
    return refusal === null
  }
</script>

<Dialog title={t('review.retry-title')} {onclose}>
  <Attempt {step} onguess={retry} />
  {#if problem}<p class="problem centred" role="alert">{problem}</p>{/if}
</Dialog>
