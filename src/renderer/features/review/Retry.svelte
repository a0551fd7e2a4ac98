<script lang="ts">
  import type { Refusal } from '#contract/result'
  import type { Step } from '#contract/review'
  import type { CoachScreen } from '../../games/types'
  import Dialog from '../../ui/Dialog.svelte'
  import { t } from '../../state/text.svelte'

  interface Props {
    coach: CoachScreen
    step: Step
    onretry: (text: string) => Promise<Refusal | null>
    onclose: () => void
  }
  let { coach, step, onretry, onclose }: Props = $props()
  let problem = $state('')

  async function retry(text: string): Promise<boolean> {
    const refusal = await onretry(text)
    if (refusal) problem = refusal.message
    else onclose()
    return refusal === null
  }
</script>

<Dialog title={t('review.retry-title')} wide {onclose}>
  <coach.Attempt position={coach.positionBefore(step)} onguess={retry} />
  {#if problem}<p class="problem centred" role="alert">{problem}</p>{/if}
</Dialog>
