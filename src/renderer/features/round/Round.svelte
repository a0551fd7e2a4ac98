<script lang="ts">
  import { onMount } from 'svelte'
  import Empty from '../../ui/Empty.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { syncRound } from '../../state/rounds'
  import { wakeSound } from '../../state/sound'
  import PlayArea from './PlayArea.svelte'
  import { t } from '../../state/text.svelte'

  // A paused clock waits for the player's word; any other round just carries on.
  const away = $derived(app.round?.paused && !app.round.clock)

  function pause(): void {
    void syncRound(bridge.pause())
  }

  function comeBack(): void {
    if (away) resume()
  }

  function resume(): void {
    void syncRound(app.round?.clock ? bridge.currentRound() : bridge.resume())
  }

  onMount(() => {
    resume()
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
  onfocus={resume}
  onclickcapture={comeBack}
  onkeydowncapture={comeBack}
/>
<svelte:document onvisibilitychange={() => (document.hidden ? pause() : resume())} />

{#if app.round}
  <PlayArea round={app.round} />
  <!-- A ranked board is on show only while its stopwatch runs. -->
  {#if away && app.round.ranked}<div class="stack"><Empty text={t('play.away')} /></div>{/if}
{:else}
  <Screen title={t('play.no-round')}><Empty text={t('play.no-round-detail')} /></Screen>
{/if}

<style>
  div {
    position: fixed;
    z-index: 5;
    inset: 0;
    justify-content: center;
    background: var(--paper);
    /* Coming back to a round starts its stopwatch a moment after it is drawn. */
    animation: wait 0.2s step-end;
    cursor: pointer;
  }

  div > :global(*) {
    justify-content: center;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
