<script lang="ts">
  import type { Component } from 'svelte'
  import ReplaceDialog from './features/round/ReplaceDialog.svelte'
  import PinDialog from './features/teachers/PinDialog.svelte'
  import { SCREENS } from './screens'
  import Messages from './ui/Messages.svelte'
  import Notices from './ui/Notices.svelte'
  import Shortcuts from './ui/Shortcuts.svelte'
  import { app } from './state/app.svelte'
  import { isPlainKey, isTextField } from './state/keys'
  import { currentRoute } from './state/navigation.svelte'
  import { isAskingForPin } from './state/pin.svelte'

  const route = $derived(currentRoute())
  const Screen = $derived(SCREENS[route.name] as Component<object>)

  $effect.pre(() => {
    document.documentElement.dataset.theme = app.settings.theme
    document.documentElement.style.setProperty('--zoom', String(app.settings.zoom))
    const letterCase = app.settings.letters === 'lower-case' ? 'lowercase' : 'none'
    document.documentElement.style.setProperty('--letter-case', letterCase)
  })

  function offerShortcuts(event: KeyboardEvent): void {
    const writing = isTextField(event.target) && !(event.target as Element).matches('[data-guess]')
    if (event.key !== '?' || writing || !isPlainKey(event)) return
    event.preventDefault()
    app.showingShortcuts = true
  }
</script>

<svelte:window onkeydowncapture={offerShortcuts} />

<Notices />
{#key route}<Screen {...route} />{/key}
{#if app.showingShortcuts}
  <Shortcuts onclose={() => (app.showingShortcuts = false)} />
{/if}
{#if app.replacing}
  <ReplaceDialog {...app.replacing} />
{/if}
{#if isAskingForPin()}
  <PinDialog />
{/if}
<Messages />
