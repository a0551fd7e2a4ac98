<script lang="ts">
  import type { ModeName } from '#contract/setup'
  import type { Statistics } from '#contract/statistics'
  import { formatNumber } from '#contract/wording'
  import Icon from '../art/Icon.svelte'
  import Empty from '../components/Empty.svelte'
  import Screen from '../components/Screen.svelte'
  import { gameFor } from '../games'
  import GameTabs from '../games/GameTabs.svelte'
  import { app, bridge } from '../state/app.svelte'
  import { attempt } from '../state/messages.svelte'
  import { startGame } from '../state/rounds'
  import RecentRounds from './RecentRounds.svelte'
  import SkillChart from './SkillChart.svelte'
  import SpreadChart from './SpreadChart.svelte'

  let playerId = $state(app.player.id)
  let mode = $state<ModeName>(app.round?.mode ?? 'guess-number')
  let statistics = $state.raw<Statistics>()

  $effect(() => void attempt(bridge.statistics(playerId)).then((found) => (statistics = found)))

  const game = $derived(statistics?.games.find((each) => each.mode === mode))
  const { playerGuesses } = $derived(gameFor(mode))
  const figures = $derived(
    game && [
      { label: 'Played', value: game.played, paint: 'blue' },
      { label: playerGuesses ? 'Won' : 'Computer won', value: game.won, paint: 'green' },
      { label: playerGuesses ? 'Streak' : 'Its streak', value: game.streak, paint: 'gold' },
      { label: 'Best streak', value: game.bestStreak, paint: 'violet' },
    ],
  )
</script>

<Screen title="Statistics">
  {#snippet extras()}
    <select aria-label="Player" bind:value={playerId}>
      {#each app.household.players as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/snippet}

  <GameTabs bind:mode />
  {#if statistics && game?.played}
    <dl>
      {#each figures ?? [] as { label, value, paint } (label)}
        <div style:background="var(--{paint})">
          <dt>{label}</dt>
          <dd>{formatNumber(value)}</dd>
        </div>
      {/each}
    </dl>
    <div class="columns">
      {#key `${mode} ${playerId}`}<SpreadChart spreads={game.spreads} />{/key}
      {#if playerGuesses}<SkillChart points={game.skill} />{/if}
    </div>
    <RecentRounds rounds={statistics.recent.filter((round) => round.mode === mode)} />
  {:else if statistics}
    <Empty text="Finish a round of this game, and your charts will start here.">
      <button class="painted" onclick={() => startGame(mode)}>
        <Icon name="play" />Play
      </button>
    </Empty>
  {/if}
</Screen>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--gap);
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    padding: 0.4rem;
    border: var(--stroke) solid var(--shadow);
    border-radius: var(--round);
    color: var(--on-paint);
    text-align: center;
  }

  dd {
    font-size: 1.8rem;
    font-weight: 600;
    line-height: 1.1;
  }
</style>
