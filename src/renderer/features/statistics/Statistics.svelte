<script lang="ts" module>
  /** What was on show at each visit, so that coming back from a review finds it again. */
  const shown = new WeakMap<Route, { playerId: string; mode: ModeName; roundId: string }>()
</script>

<script lang="ts">
  import type { ModeName } from '#contract/setup'
  import type { RatingView, Statistics } from '#contract/statistics'
  import Icon from '../../ui/art/Icon.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { GAME_NAMES, gameFor } from '../../games'
  import GameTabs from '../../games/GameTabs.svelte'
  import { formatForeignLanguage } from '../../state/format'
  import { app, bridge, isBeginner } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { currentRoute, visit, type Route } from '../../state/navigation.svelte'
  import { startGame } from '../../state/rounds'
  import { formatNumber, formatSeries, t } from '../../state/text.svelte'
  import Learning from './Learning.svelte'
  import RatingChart from './RatingChart.svelte'
  import RecentRounds from './RecentRounds.svelte'
  import SkillChart from './SkillChart.svelte'
  import SpreadChart from './SpreadChart.svelte'

  const route = currentRoute()
  const left = shown.get(route)
  let playerId = $state(left?.playerId ?? app.player.id)
  let mode = $state(left?.mode ?? app.round?.mode ?? (GAME_NAMES[0] as ModeName))
  /** A beginner's figures are behind a button, since their lessons say more. */
  let figuresOf = $state(left?.playerId)
  const learning = $derived(isBeginner(playerId) && figuresOf !== playerId)
  let statistics = $state.raw<Statistics>()

  $effect(() => void attempt(bridge.statistics(playerId)).then((found) => (statistics = found)))
  let puzzles = $state.raw<RatingView>()
  $effect(() => void attempt(bridge.puzzleRating(playerId)).then((found) => (puzzles = found)))

  function review(roundId: string): void {
    shown.set(route, { playerId, mode, roundId })
    visit({ name: 'review', roundId })
  }

  const game = $derived(statistics?.games.find((each) => each.mode === mode))
  const recent = $derived(statistics?.recent.filter((round) => round.mode === mode) ?? [])
  const { playerGuesses } = $derived(gameFor(mode))
  // Train's puzzles come from all the games in which the player guesses.
  const charts = $derived(
    [
      { title: t('statistics.rating-title'), rating: game?.ratingView },
      { title: t('training.rating'), rating: playerGuesses ? puzzles : undefined },
    ].flatMap(({ title, rating }) => (rating?.history.length ? { title, rating } : [])),
  )
  const figures = $derived(
    game && [
      { label: t('statistics.played'), value: game.played, paint: 'blue' },
      {
        label: t(playerGuesses ? 'statistics.won' : 'statistics.computer-won'),
        value: game.won,
        paint: 'green',
      },
      {
        label: t(playerGuesses ? 'statistics.streak' : 'statistics.computer-streak'),
        value: game.streak,
        paint: 'gold',
      },
      { label: t('statistics.best-streak'), value: game.bestStreak, paint: 'violet' },
    ],
  )
</script>

{#snippet ratings()}
  {#if charts.length > 0}
    <div class="columns">
      {#each charts as chart (chart.title)}<RatingChart {...chart} />{/each}
    </div>
  {/if}
{/snippet}

<Screen title={t('statistics.title')}>
  {#snippet extras()}
    {#if isBeginner(playerId)}
      <button
        class="aside"
        aria-pressed={!learning}
        onclick={() => (figuresOf = learning ? playerId : undefined)}
      >
        <Icon name="chart" />{t('path.other-figures')}
      </button>
    {/if}
    <select class="name" aria-label={t('players.player')} bind:value={playerId}>
      {#each app.overview.players as { id, name } (id)}<option value={id} dir="auto">
          {name}
        </option>{/each}
    </select>
  {/snippet}

  {#if !learning}<GameTabs bind:mode />{/if}
  {#if learning}
    <Learning {playerId} />
  {:else if statistics && game?.played}
    <dl>
      {#each figures ?? [] as { label, value, paint } (paint)}
        <div style:background="var(--{paint})">
          <dt>{label}</dt>
          <dd>{formatNumber(value)}</dd>
        </div>
      {/each}
      {#if game.rating !== undefined}
        <div style:background="var(--coral)">
          <dt>{formatSeries([t('rating.name'), formatForeignLanguage(game.ratedLanguage)])}</dt>
          <dd>{formatNumber(game.rating, { useGrouping: false })}</dd>
        </div>
      {/if}
    </dl>
    {#if game.improvement}<p class="improvement"><Icon name="chart" />{game.improvement}</p>{/if}
    {@render ratings()}
    <div class="columns">
      {#key `${mode} ${playerId}`}<SpreadChart spreads={game.spreads} />{/key}
      {#if playerGuesses}<SkillChart periods={game.skill} {recent} />{/if}
    </div>
    <RecentRounds rounds={recent} reviewed={left?.roundId} onreview={review} />
  {:else if statistics}
    <Empty text={t('statistics.empty')}>
      <button class="painted" onclick={() => startGame(mode)}>
        <Icon name="play" />{t('control.play')}
      </button>
    </Empty>
    {@render ratings()}
  {/if}
</Screen>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
    gap: var(--gap);
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    padding: 0.4rem;
    border: var(--stroke) solid var(--shadow);
    border-radius: var(--round);
    color: var(--on-paint);
    text-align: center;
  }

  .improvement {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gap-s);
    font-size: 1.1rem;
    font-weight: 500;
  }

  dd {
    font-size: 1.8rem;
    font-weight: 600;
    line-height: 1.1;
  }
</style>
