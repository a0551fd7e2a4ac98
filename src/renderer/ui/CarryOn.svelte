<script lang="ts">
  import type { MatchView } from '#contract/match'
  import Icon from './art/Icon.svelte'
  import { app, bridge, isBeginner } from '../state/app.svelte'
  import { attempt } from '../state/messages.svelte'
  import { visit } from '../state/navigation.svelte'
  import { t } from '../state/text.svelte'

  let match = $state.raw<MatchView | null>()
  void attempt(bridge.currentMatch()).then((found) => (match = found))
</script>

<!-- A match's turn is reached through the match, which says whose turn it is. -->
{#if app.round?.status === 'playing' && !app.round.inMatch}
  <button class="painted" onclick={() => visit({ name: 'round' })}>
    <Icon name="play" />
    <!-- A beginner knows the games by other names. -->
    {isBeginner() ? t('run.resume') : t('menu.carry-on', { game: t(`game.${app.round.mode}`) })}
  </button>
{/if}
{#if match?.turn}
  <button class="painted" onclick={() => visit({ name: 'match' })}>
    <Icon name="people" />{t('menu.carry-on-match')}
  </button>
{/if}

<style>
  button {
    --paint: var(--teal);
  }
</style>
