<script lang="ts">
  import { PIN_DIGITS } from '#contract/pin'
  import type { Refusal } from '#contract/result'
  import Dialog from '../../ui/Dialog.svelte'
  import Form from '../../ui/Form.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { bridge } from '../../state/app.svelte'
  import { toast } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'

  let { title, onclose }: { title: string; onclose: () => void } = $props()
  let pin = $state('')
  let again = $state('')

  async function save(): Promise<Refusal | null> {
    if (pin !== again) return { code: 'different-pins', message: t('pin.different') }
    const result = await bridge.setPin(pin)
    if (!result.ok) return result.error
    toast(t('pin.saved'))
    onclose()
    return null
  }
</script>

<Dialog {title} {onclose}>
  <p>{t('pin.digits', PIN_DIGITS)}</p>
  <Form submit={save}>
    <TextField label={t('pin.new')} bind:value={pin} masked focused maxlength={100} />
    <TextField label={t('pin.again')} bind:value={again} masked maxlength={100} />
    <div class="row">
      <button class="painted" style:--paint="var(--teal)">{t('control.save')}</button>
      <button type="button" onclick={onclose}>{t('play.cancel')}</button>
    </div>
  </Form>
</Dialog>
