<script lang="ts">
  import { onMount } from 'svelte'
  import Empty from '../components/Empty.svelte'
  import Screen from '../components/Screen.svelte'
  import { app, bridge } from '../state/app.svelte'
  import { syncRound } from '../state/rounds'
  import { wakeSound } from '../state/sound'
  import PlayArea from './PlayArea.svelte'
  import { t } from '../state/text.svelte'

  onMount(() => {
    // A paused clock waits for the player's word; any other round just carries on.
    void syncRound(app.round?.clock ? bridge.currentRound() : bridge.resume())
    const waking = requestIdleCallback(wakeSound)
    return () => {
      cancelIdleCallback(waking)
      void syncRound(bridge.pause())
    }
  })
</script>

{#if app.round}
  <PlayArea round={app.round} />
{:else}
  <Screen title={t('play.no-round')}><Empty text={t('play.no-round-detail')} /></Screen>
{/if}
