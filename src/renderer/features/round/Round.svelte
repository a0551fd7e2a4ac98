<script lang="ts">
  import { onMount } from 'svelte'
  import Empty from '../../ui/Empty.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { syncRound } from '../../state/rounds'
  import { wakeSound } from '../../state/sound'
  import Away from './Away.svelte'
  import PlayArea from './PlayArea.svelte'
  import { t } from '../../state/text.svelte'

  // A paused clock waits for the player's word; any other round just carries on.
  const away = $derived(app.round?.paused && !app.round.clock)

  function pause(): void {
    void syncRound(bridge.pause())
  }

  function comeBack(): void {
    if (away) carryOn()
  }

  function carryOn(): void {
    void syncRound(app.round?.clock ? bridge.currentRound() : bridge.resume())
  }

  onMount(() => {
    carryOn()
    const waking = requestIdleCallback(wakeSound)
    return () => {
      cancelIdleCallback(waking)
      pause()
    }
  })
</script>

<!-- Not every desktop says when a window is minimised or the screen locked, but the focus goes. -->
<svelte:window
  onblur={pause}
  onfocus={carryOn}
  onclickcapture={comeBack}
  onkeydowncapture={comeBack}
/>
<svelte:document onvisibilitychange={() => (document.hidden ? pause() : carryOn())} />

{#if app.round}
  <PlayArea round={app.round} />
  {#if away && app.round.ranked}<Away />{/if}
{:else}
  <Screen title={t('play.no-round')}><Empty text={t('play.no-round-detail')} /></Screen>
{/if}
