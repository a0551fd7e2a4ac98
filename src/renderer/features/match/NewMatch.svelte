<script lang="ts">
  import { MATCH_LIMITS, type MatchSetup, type MatchView } from '#contract/match'
  import type { Refusal } from '#contract/result'
  import type { Setup } from '#contract/setup'
  import Icon from '../../ui/art/Icon.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Form from '../../ui/Form.svelte'
  import Stepper from '../../ui/Stepper.svelte'
  import GameChoice, { levelOf, levelsFor, usualSetup } from '../../games/GameChoice.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import OwnLevels from './OwnLevels.svelte'
  import PlayerPicker from './PlayerPicker.svelte'

  let { onstarted }: { onstarted: (match: MatchView) => void } = $props()
  const { minPlayers, maxPlayers, maxRounds } = MATCH_LIMITS

  // Only where there is no choice to make is anyone else picked in advance. At a class's projector,
  // the one at the keyboard is the teacher.
  const { players: everyone } = app.overview
  const first = everyone.length > maxPlayers && app.player.unnamed ? [] : [app.player]
  let players = $state.raw((everyone.length > minPlayers ? first : everyone).map(({ id }) => id))
  let game = $state.raw(usualSetup('match'))
  let keeper = $state<MatchSetup['keeper']>('computer')
  let rounds = $state(3)
  let choosingLevels = $state(false)

  const offer = $derived(levelsFor('match', game))
  const shared = $derived(levelOf('match', game))

  let levels = $state.raw<Record<string, string>>({})
  const mixed = $derived(players.some((id) => (levels[id] ?? shared) !== shared))

  /** Another choice for all puts everyone back on one level. */
  function choose(setup: Setup): void {
    game = setup
    levels = {}
  }

  async function start(): Promise<Refusal | null> {
    const match = await bridge.startMatch({
      players,
      game,
      keeper,
      rounds,
      ...(mixed && { levels }),
    })
    if (match.ok) onstarted(match.value)
    return match.ok ? null : match.error
  }
</script>

<Form submit={start}>
  <div class="columns">
    <section class="card stack">
      <h2>{t('match.who', { min: minPlayers, max: maxPlayers })}</h2>
      <PlayerPicker bind:chosen={players} />
    </section>
    <section class="card stack wider">
      <GameChoice contest="match" bind:setup={() => game, choose} />
      {#if offer.length > 0}
        <button
          type="button"
          class={mixed ? 'painted' : 'quiet'}
          onclick={() => (choosingLevels = true)}
        >
          <Icon name={mixed ? 'tick' : 'sliders'} />{t('match.own-levels')}
        </button>
      {/if}
      <Choice
        legend={t('match.keeper')}
        options={[
          { value: 'computer', label: t('match.keeper-computer') },
          { value: 'players', label: t('match.keeper-players') },
        ]}
        value={keeper}
        onchange={(value) => (keeper = value)}
      />
    </section>
  </div>
  <div class="row centred">
    <Stepper
      text={t('match.rounds', { rounds })}
      fewer={t('match.fewer')}
      more={t('match.more')}
      value={rounds}
      span={{ min: 1, max: maxRounds }}
      onchange={(value) => (rounds = value)}
    />
    <button class="painted large"><Icon name="play" />{t('match.start')}</button>
  </div>
</Form>

{#if choosingLevels}
  <OwnLevels {players} {offer} {shared} bind:levels onclose={() => (choosingLevels = false)} />
{/if}

<style>
  section {
    --space: 0.6rem;
  }

  h2 {
    text-wrap: balance;
  }

  .centred {
    column-gap: var(--gap-l);
  }
</style>
