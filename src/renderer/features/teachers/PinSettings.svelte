<script lang="ts">
  import { UNLOCKED_MINUTES, type PinStatus } from '#contract/pin'
  import Icon from '../../ui/art/Icon.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { attempt, toast } from '../../state/messages.svelte'
  import { isAskingForPin } from '../../state/pin.svelte'
  import { t } from '../../state/text.svelte'
  import PinChoice from './PinChoice.svelte'

  let status = $state.raw<PinStatus>()
  let choosing = $state(false)
  let chooser = $state<HTMLButtonElement>()

  const title = $derived(t(status?.isSet ? 'pin.change' : 'pin.set'))

  async function refresh(): Promise<void> {
    status = await attempt(bridge.pinStatus())
  }

  // Either dialog can change the PIN, and so can a class file, which comes with a new overview.
  $effect(() => {
    if (app.overview && !choosing && !isAskingForPin()) void refresh()
  })

  async function lock(): Promise<void> {
    if ((await attempt(bridge.lock())) === null) toast(t('pin.locked'))
  }

  async function remove(): Promise<void> {
    if ((await attempt(bridge.removePin())) !== null) return
    toast(t('pin.removed'))
    await refresh()
    chooser?.focus()
  }
</script>

{#if status}
  <p>{status.isSet ? t('pin.on', { minutes: UNLOCKED_MINUTES }) : t('pin.off')}</p>
  <div class="row">
    {#if status.isSet}
      <button onclick={lock}><Icon name="secret" />{t('pin.lock')}</button>
    {/if}
    <button bind:this={chooser} onclick={() => (choosing = true)}>
      <Icon name={status.isSet ? 'pencil' : 'secret'} />{title}
    </button>
    {#if status.isSet}
      <button onclick={remove}><Icon name="cross" />{t('pin.remove')}</button>
    {/if}
  </div>
{/if}

{#if choosing}<PinChoice {title} onclose={() => (choosing = false)} />{/if}
