<script lang="ts">
  import Messages from './ui/Messages.svelte'
  import Notices from './ui/Notices.svelte'
  import Shortcuts from './ui/Shortcuts.svelte'
  import CurrentScreen from './CurrentScreen.svelte'
  import { loadBeyondMenu } from './loading.svelte'
  import { app } from './state/app.svelte'
  import { isPlainKey, isTextField } from './state/keys'
  import { isAskingForPin } from './state/pin.svelte'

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
<CurrentScreen />
{#if app.showingShortcuts}
  <Shortcuts onclose={() => (app.showingShortcuts = false)} />
{/if}
{#if app.replacing}
  {#await loadBeyondMenu() then { ReplaceDialog }}
    <ReplaceDialog {...app.replacing} />
  {/await}
{/if}
{#if isAskingForPin()}
  {#await loadBeyondMenu() then { PinDialog }}
    <PinDialog />
  {/await}
{/if}
<Messages />
