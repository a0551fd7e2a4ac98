<script lang="ts">
  import { onDestroy } from 'svelte'
  import type { MatchView } from '#contract/match'
  import Icon from '../../ui/art/Icon.svelte'
  import Confirm from '../../ui/Confirm.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { syncRound } from '../../state/rounds'
  import { visit } from '../../state/navigation.svelte'
  import HandOver from './HandOver.svelte'
  import NewMatch from './NewMatch.svelte'
  import Podium from './Podium.svelte'
  import { t } from '../../state/text.svelte'

  let match = $state.raw<MatchView | null>()
  let ending = $state(false)
  void attempt(bridge.currentMatch()).then((found) => (match = found))

  async function end(): Promise<void> {
    match = await attempt(bridge.endMatch())
    await syncRound(bridge.currentRound())
  }

  // A finished match is kept, and offered by the menu, until its podium has been seen.
  onDestroy(() => {
    if (match && !match.turn) void end()
  })
</script>

<Screen title={t('match.title')}>
  {#snippet extras()}
    {#if match?.turn}
      <span class="chip">
        {t('match.round', { round: match.turn.round, rounds: match.setup.rounds })}
      </span>
      <button class="quiet" onclick={() => (ending = true)}>
        <Icon name="flag" />{t('match.end')}
      </button>
    {:else if match === null}
      <button onclick={() => visit({ name: 'teams' })}>
        <Icon name="people" />{t('teams.title')}
      </button>
    {/if}
  {/snippet}

  {#if match === null}
    <NewMatch onstarted={(started) => (match = started)} />
  {:else if match?.turn}
    <HandOver {match} turn={match.turn} />
  {:else if match}
    {const { setup } = $derived(match)}
    <Podium
      standings={match.standings}
      onrematch={async () => (match = (await attempt(bridge.startMatch(setup))) ?? match)}
      onnew={end}
    />
  {/if}
</Screen>

{#if ending}
  <Confirm
    title={t('match.end-title')}
    detail={t('match.end-detail')}
    action={t('match.end')}
    onconfirm={end}
    onclose={() => (ending = false)}
  />
{/if}
