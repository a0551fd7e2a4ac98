<script lang="ts">
  import { onMount } from 'svelte'
  import type { MatchView } from '#contract/match'
  import Icon from '../../ui/art/Icon.svelte'
  import { bridge, isBeginner } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { carryOn, waitingRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'

  let match = $state.raw<MatchView | null>()
  onMount(() => void attempt(bridge.currentMatch()).then((found) => (match = found)))
</script>

{#await waitingRound() then round}
  {#if round}
    <button class="painted" onclick={carryOn}>
      <Icon name="play" />
      <!-- A beginner knows the games by other names. -->
      {isBeginner() ? t('run.resume') : t('menu.carry-on', { game: t(`game.${round.mode}`) })}
    </button>
  {/if}
{/await}
<!-- A match's turn is reached through the match, which says whose turn it is. -->
{#if match}
  <button class="painted" onclick={() => visit({ name: 'match' })}>
    <Icon name={match.turn ? 'people' : 'cup'} />
    {t(match.turn ? 'menu.carry-on-match' : 'menu.match-result')}
  </button>
{/if}

<style>
  button {
    --paint: var(--teal);
  }
</style>
