<script lang="ts">
  import { MATCH_LIMITS, type MatchSetup, type MatchView } from '#contract/match'
  import type { Refusal } from '#contract/result'

  import Icon from '../art/Icon.svelte'
  import Avatar from '../components/Avatar.svelte'
  import Choice from '../components/Choice.svelte'
  import Form from '../components/Form.svelte'
  import PlayerDialog from '../components/PlayerDialog.svelte'
  import Speech from '../components/Speech.svelte'
  import Stepper from '../components/Stepper.svelte'
  import GameChoice, { usualSetup } from '../games/GameChoice.svelte'
  import { app, bridge } from '../state/app.svelte'
  import { t } from '../state/text.svelte'

  let { onstarted }: { onstarted: (match: MatchView) => void } = $props()
  const { minPlayers, maxPlayers, maxRounds } = MATCH_LIMITS

  let players = $state.raw(app.household.players.slice(0, maxPlayers).map(({ id }) => id))
  let game = $state.raw(usualSetup('match'))
  let keeper = $state<MatchSetup['keeper']>('computer')
  let rounds = $state(3)
  let adding = $state(false)

  function toggle(id: string): void {
    players = players.includes(id) ? players.filter((other) => other !== id) : [...players, id]
  }

  async function start(): Promise<Refusal | null> {
    const match = await bridge.startMatch({ players, game, keeper, rounds })
    if (match.ok) onstarted(match.value)
    return match.ok ? null : match.error
  }
</script>

<Form submit={start}>
  <div class="columns">
    <section class="card stack">
      <h2>{t('match.who', { min: minPlayers, max: maxPlayers })}</h2>
      <Speech mood="happy" size="4.5rem">
        <p>{t('match.about')}</p>
      </Speech>
      <div class="row">
        {#each app.household.players as player (player.id)}
          {const chosen = $derived(players.includes(player.id))}
          <button
            type="button"
            class={{ painted: chosen }}
            aria-pressed={chosen}
            onclick={() => toggle(player.id)}
          >
            <Avatar {player} /><bdi class="name">{player.name}</bdi>{#if chosen}<Icon
                name="tick"
              />{/if}
          </button>
        {/each}
        <button type="button" onclick={() => (adding = true)}>
          <Icon name="plus" />{t('players.add')}
        </button>
      </div>
    </section>
    <section class="card stack">
      <GameChoice contest="match" bind:setup={game} />
      <Choice
        legend={t('match.keeper')}
        options={[
          { value: 'computer', label: t('match.keeper-computer') },
          { value: 'players', label: t('match.keeper-players') },
        ]}
        value={keeper}
        onchange={(value) => (keeper = value)}
      />
      <Stepper
        text={t('match.rounds', { rounds })}
        fewer={t('match.fewer')}
        more={t('match.more')}
        value={rounds}
        span={{ min: 1, max: maxRounds }}
        onchange={(value) => (rounds = value)}
      />
    </section>
  </div>
  <div class="row centred">
    <button class="painted large"><Icon name="play" />{t('match.start')}</button>
  </div>
</Form>

{#if adding}<PlayerDialog onsaved={({ id }) => toggle(id)} onclose={() => (adding = false)} />{/if}
