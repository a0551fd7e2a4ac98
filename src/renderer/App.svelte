<script lang="ts">
  import { onMount, type Component } from 'svelte'
  import Menu from './features/menu/Menu.svelte'
  import PinDialog from './features/teachers/PinDialog.svelte'
  import Fault from './ui/Fault.svelte'
  import Messages from './ui/Messages.svelte'
  import Notices from './ui/Notices.svelte'
  import Shortcuts from './ui/Shortcuts.svelte'
  import { app } from './state/app.svelte'
  import { isPlainKey, isTextField } from './state/keys'
  import { currentRoute } from './state/navigation.svelte'
  import { isAskingForPin, stopAskingForPin } from './state/pin.svelte'

  const route = $derived(currentRoute())
  let beyondMenu = $state.raw<typeof import('./screens')>()

  // The menu is painted first, so that the games add nothing to the wait for it.
  onMount(() => {
    requestAnimationFrame(() => setTimeout(async () => (beyondMenu = await import('./screens'))))
  })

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

  /** The dialogs go with the screen, and whoever waits for their answer hears a no. */
  function onerror(error: unknown): void {
    reportError(error)
    app.showingShortcuts = false
    app.replacing?.answer(false)
    stopAskingForPin(false)
  }
</script>

<svelte:window onkeydowncapture={offerShortcuts} />

<svelte:boundary onerror={(error) => reportError(error)}><Notices /></svelte:boundary>
{#key route}
  <svelte:boundary {onerror}>
    {#if route.name === 'menu'}
      <Menu TodayRow={beyondMenu?.TodayRow} />
    {:else if beyondMenu}
      {const Screen = $derived(beyondMenu.SCREENS[route.name] as Component<object>)}
      <Screen {...route} />
    {/if}
    {#if app.showingShortcuts}
      <Shortcuts onclose={() => (app.showingShortcuts = false)} />
    {/if}
    {#if beyondMenu && app.replacing}
      <beyondMenu.ReplaceDialog {...app.replacing} />
    {/if}
    {#if isAskingForPin()}
      <PinDialog />
    {/if}
    <!-- eslint-disable-next-line @typescript-eslint/no-unused-vars -- The error comes first. -->
    {#snippet failed(_, retry)}<Fault {retry} />{/snippet}
  </svelte:boundary>
{/key}
<Messages />
