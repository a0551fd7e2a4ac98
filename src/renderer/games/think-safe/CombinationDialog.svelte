<script lang="ts">
  import { untrack } from 'svelte'
  import type { Refusal } from '#contract/result'
  import type { SafeLevel } from '#contract/safe'
  import Dialog from '../../ui/Dialog.svelte'
  import Form from '../../ui/Form.svelte'
  import Picker from '../parts/safe/Picker.svelte'

  interface Props {
    title: string
    detail?: string
    action: string
    level: SafeLevel
    first: string
    /** Gives the reason if it is refused. */
    onsubmit: (combination: string) => Promise<Refusal | null>
    onclose: () => void
  }
  let { title, detail, action, level, first, onsubmit, onclose }: Props = $props()
  let value = $state(untrack(() => first))

  async function submit(): Promise<Refusal | null> {
    const refusal = await onsubmit(value)
    if (!refusal) onclose()
    return refusal
  }
</script>

<Dialog {title} {onclose}>
  <Form {submit}>
    {#if detail}<p>{detail}</p>{/if}
    <Picker {level} {value} onchange={(changed) => (value = changed)} />
    <div class="row centred"><button class="painted large">{action}</button></div>
  </Form>
</Dialog>
