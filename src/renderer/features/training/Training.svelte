<script lang="ts">
  import type { Focus, TrainingPuzzle, TrainingView } from '#contract/training'
  import { gameFor } from '../../games'
  import Icon from '../../ui/art/Icon.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Speech from '../../ui/Speech.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { takeFocus } from '../../state/keys'
  import { attempt } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import Habit from './Habit.svelte'
  import Progress from './Progress.svelte'
  import PuzzleSet from './PuzzleSet.svelte'
  import PuzzleSheets from './PuzzleSheets.svelte'

  let view = $state.raw<TrainingView>()
  let set = $state.raw<{ puzzles: TrainingPuzzle[]; focus?: Focus; before?: number }>()
  let printing = $state(false)
  /** A second press meanwhile would swap the set under the first. */
  let starting = false

  async function overview(): Promise<void> {
    view = await attempt(bridge.training())
    set = undefined
  }
  void overview()

  async function start(focus?: Focus, before = view?.ratings.at(-1)): Promise<void> {
    if (starting) return
    starting = true
    const puzzles = await attempt(bridge.startTraining(focus))
    starting = false
    set = puzzles && { puzzles, focus, before }
  }
</script>

{#if set}
  {#key set}<PuzzleSet
      {...set}
      onagain={(rating) => start(set?.focus, rating)}
      onleave={overview}
    />{/key}
{:else if printing}
  <PuzzleSheets onleave={() => (printing = false)} />
{:else}
  <Screen title={t('training.title')}>
    {#snippet extras()}
      <button class="aside" onclick={() => (printing = true)}>
        <Icon name="printer" />{t('training.print')}
      </button>
    {/snippet}
    {#if view}
      <div class="top grow">
        <section class="card stack centred">
          <Speech mood="happy" size="5rem">
            <h2>{t('training.invite')}</h2>
            <p>{view.due > 0 ? t('training.due', { count: view.due }) : t('training.none-due')}</p>
          </Speech>
          <button class="painted large" onclick={() => start()} {@attach takeFocus}>
            <Icon name="play" />{t('training.start')}
          </button>
          <div class="row centred games" role="group" aria-label={t('training.one-game')}>
            <span class="soft" aria-hidden="true">{t('training.one-game')}</span>
            {#each view.games as mode (mode)}
              <button class="aside" onclick={() => start(mode)}>{gameFor(mode).title}</button>
            {/each}
          </div>
        </section>
        <Progress {view} />
      </div>
      {#if !app.settings.beginner}
        <section class="card stack habits">
          <h2>{t('training.habits')}</h2>
          {#each view.habits as habit (habit.id)}
            <Habit {habit} ondrill={() => start(habit.id)} />
          {:else}
            <p class="soft">{t(view.watched ? 'training.no-habits' : 'training.unwatched')}</p>
          {/each}
        </section>
      {/if}
    {/if}
  </Screen>
{/if}

<style>
  .top {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--gap);
  }

  @container (width < 42rem) {
    .top {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  .top section {
    --space: 0.7rem;
    justify-content: space-evenly;
  }

  .games {
    gap: 0.35rem;
  }

  .games span {
    flex-basis: 100%;
  }

  .habits {
    --space: 0.5rem;
  }
</style>
