<script lang="ts">
  import type { Refusal } from '#contract/result'
  import Dialog from '../../ui/Dialog.svelte'
  import Form from '../../ui/Form.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { bridge } from '../../state/app.svelte'
  import { stopAskingForPin } from '../../state/pin.svelte'
  import { t } from '../../state/text.svelte'
  import PinReset from './PinReset.svelte'

  let typed = $state('')
  let forgotten = $state(false)

  const giveUp = (): void => stopAskingForPin(false)

  async function unlock(): Promise<Refusal | null> {
    if (typed === '') return null
    const sent = bridge.unlock(typed)
    typed = ''
    const result = await sent
    if (!result.ok) return result.error
    stopAskingForPin(true)
    return null
  }
</script>

<Dialog title={t('pin.ask')} onclose={giveUp}>
  <p>{t('pin.needed')}</p>
  <Form submit={unlock}>
    <TextField label={t('pin.title')} bind:value={typed} masked focused maxlength={100} />
    <div class="row">
      <button class="painted" style:--paint="var(--teal)">{t('pin.unlock')}</button>
      <button type="button" onclick={giveUp}>{t('play.cancel')}</button>
      <span class="grow"></span>
      <button type="button" class="quiet" onclick={() => (forgotten = true)}>
        {t('pin.forgotten')}
      </button>
    </div>
  </Form>
</Dialog>

{#if forgotten}
  <PinReset onreset={() => stopAskingForPin(true)} onclose={() => (forgotten = false)} />
{/if}
