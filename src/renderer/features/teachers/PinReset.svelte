<script lang="ts">
  import { message } from '#catalogue/message'
  import { RESET_FOLDER } from '#contract/pin'
  import type { Refusal } from '#contract/result'
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Form from '../../ui/Form.svelte'
  import Rich from '../../ui/Rich.svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt, copy, toast } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'

  let { onreset, onclose }: { onreset: () => void; onclose: () => void } = $props()
  let folder = $state('')

  void attempt(bridge.pinStatus()).then((status) => (folder = status?.folder ?? ''))

  async function reset(): Promise<Refusal | null> {
    const result = await bridge.resetPin()
    if (!result.ok) return result.error
    toast(t('pin.removed'))
    onreset()
    return null
  }
</script>

<Dialog title={t('pin.forgotten')} {onclose}>
  <p><Rich text={message('pin.reset-how', { name: RESET_FOLDER })} /></p>
  <p class="path"><bdi>{folder}</bdi></p>
  <Form submit={reset}>
    <div class="row">
      <button type="button" data-first onclick={() => copy(folder)}>
        <Icon name="copy" />{t('pin.copy-path')}
      </button>
      <button class="painted" style:--paint="var(--coral)">{t('pin.remove')}</button>
    </div>
  </Form>
</Dialog>

<style>
  .path {
    padding: 0.5rem 0.8rem;
    border: 2px dashed;
    border-radius: var(--round);
    font-family: monospace;
    user-select: all;
  }
</style>
