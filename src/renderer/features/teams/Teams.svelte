<script lang="ts">
  import type { Result } from '#contract/result'
  import type { TeamsView } from '#contract/teams'
  import Icon from '../../ui/art/Icon.svelte'
  import Confirm from '../../ui/Confirm.svelte'
  import Lives from '../../ui/Lives.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { gameFor } from '../../games'
  import Podium from '../match/Podium.svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import NewTeams from './NewTeams.svelte'
  import { colourOf } from './Scoreboard.svelte'
  import TeamsRound from './TeamsRound.svelte'

  let { listId }: { listId?: string } = $props()

  let view = $state.raw<TeamsView | null>()
  let ending = $state(false)
  let crowned = $state(false)

  async function show(call: Promise<Result<TeamsView | null>>): Promise<void> {
    const next = await attempt(call)
    if (next === undefined) return
    view = next
    crowned = false
  }
  // Only a game that is still going is taken up again.
  void attempt(bridge.currentTeams()).then((found) => (view = found?.over ? null : found))

  const standings = $derived(
    (view?.teams ?? [])
      .map(({ name, ...team }, at) => ({
        ...team,
        player: { id: String(at), name, initials: '', colour: colourOf(at) },
      }))
      .toSorted((a, b) => a.place - b.place),
  )
</script>

<Screen title={t('teams.title')}>
  {#snippet extras()}
    {#if view && !crowned}
      <span class="chip">
        {gameFor(view.round.mode).teams?.inWords
          ? t('teams.progress', { number: view.roundNumber, total: view.setup.rounds })
          : t('match.round', { round: view.roundNumber, rounds: view.setup.rounds })}
      </span>
      {#if view.round.lives !== null && view.round.maxLives !== null}
        <Lives left={view.round.lives} total={view.round.maxLives} />
      {/if}
      <button class="quiet" onclick={() => (ending = true)}>
        <Icon name="flag" />{t('teams.end')}
      </button>
    {/if}
  {/snippet}

  {#if view === null}
    <NewTeams {listId} onstarted={(started) => (view = started)} />
  {:else if view && crowned}
    {const { setup } = $derived(view)}
    <Podium
      {standings}
      onrematch={() => show(bridge.startTeams(setup))}
      onnew={() => show(bridge.endTeams())}
    />
  {:else if view}
    <TeamsRound
      bind:view
      onnext={() => (view?.over ? (crowned = true) : show(bridge.nextTeamsRound()))}
    />
  {/if}
</Screen>

{#if ending}
  <Confirm
    title={t('teams.end-title')}
    detail={t('teams.end-detail')}
    action={t('teams.end')}
    onconfirm={() => show(bridge.endTeams())}
    onclose={() => (ending = false)}
  />
{/if}
