<script lang="ts">
  import type { Refusal } from '#contract/result'
  import { TEAM_LIMITS, type TeamsView } from '#contract/teams'
  import Icon from '../../ui/art/Icon.svelte'
  import Form from '../../ui/Form.svelte'
  import Stepper from '../../ui/Stepper.svelte'
  import { gameFor } from '../../games'
  import GameChoice, { usualSetup } from '../../games/GameChoice.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import { colourOf } from './Scoreboard.svelte'

  interface Props {
    /** The list whose words are offered first. */
    listId?: string
    onstarted: (view: TeamsView) => void
  }
  let { listId, onstarted }: Props = $props()
  const { minTeams, maxTeams, maxRounds, nameLength } = TEAM_LIMITS

  let names = $state(['', ''])
  const withWords = app.rules.modes.find(({ mode }) => gameFor(mode).teams?.inWords)?.mode
  let game = $derived({ ...usualSetup('teams', withWords), ...(listId && { list: listId }) })
  let rounds = $state(6)
  const { how, inWords } = $derived(gameFor(game.mode).teams ?? { how: '' })

  async function start(): Promise<Refusal | null> {
    const started = await bridge.startTeams({ names: [...names], rounds, game })
    if (started.ok) onstarted(started.value)
    return started.ok ? null : started.error
  }
</script>

<Form submit={start}>
  <div class="columns">
    <section class="card stack names">
      <p>{how}</p>
      {#each { length: names.length }, at (at)}
        {const numbered = $derived(t('teams.numbered', { number: at + 1 }))}
        <div class="row">
          <i style:background="var(--{colourOf(at)})"></i>
          <input
            class="grow"
            dir="auto"
            aria-label={numbered}
            placeholder={numbered}
            maxlength={nameLength}
            bind:value={names[at]}
          />
          {#if names.length > minTeams}
            <button
              type="button"
              class="quiet"
              aria-label={t('teams.remove', { number: at + 1 })}
              onclick={() => names.splice(at, 1)}
            >
              <Icon name="cross" />
            </button>
          {/if}
        </div>
      {/each}
      {#if names.length < maxTeams}
        <button type="button" data-repeatable onclick={() => names.push('')}>
          <Icon name="plus" />{t('teams.add')}
        </button>
      {/if}
    </section>
    <section class="card stack">
      <GameChoice contest="teams" bind:setup={game} />
      <Stepper
        text={inWords ? t('teams.words', { count: rounds }) : t('match.rounds', { rounds })}
        fewer={t(inWords ? 'teams.fewer' : 'match.fewer')}
        more={t(inWords ? 'teams.more' : 'match.more')}
        value={rounds}
        span={{ min: 1, max: maxRounds }}
        onchange={(value) => (rounds = value)}
      />
    </section>
  </div>
  <div class="row centred">
    <button class="painted large"><Icon name="play" />{t('teams.start')}</button>
  </div>
</Form>

<style>
  .names {
    --space: 0.5rem;
  }

  i {
    width: 1.6rem;
    height: 1.6rem;
    border: var(--stroke) solid var(--shadow);
    border-radius: 50%;
  }
</style>
