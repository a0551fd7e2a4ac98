<script lang="ts">
  import type { Component } from 'svelte'
  import Messages from './components/Messages.svelte'
  import Notices from './components/Notices.svelte'
  import Shortcuts from './components/Shortcuts.svelte'
  import { SCREENS } from './screens'
  import { app } from './state/app.svelte'
  import { isPlainKey, isTextField } from './state/keys'
  import { currentRoute } from './state/navigation.svelte'

  const route = $derived(currentRoute())
  const Screen = $derived(SCREENS[route.name] as Component<object>)

  $effect.pre(() => {
    document.documentElement.dataset.theme = app.settings.theme
    document.documentElement.style.setProperty('--zoom', String(app.settings.zoom))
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
{#key route}
  <Screen {...route} />
{/key}
{#if app.showingShortcuts}
  <Shortcuts onclose={() => (app.showingShortcuts = false)} />
{/if}
<Messages />
