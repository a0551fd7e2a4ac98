<script lang="ts">
  import type { HabitId, TrainingPuzzle, TrainingView } from '#contract/training'
  import Icon from '../../ui/art/Icon.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Speech from '../../ui/Speech.svelte'
  import { bridge } from '../../state/app.svelte'
  import { takeFocus } from '../../state/keys'
  import { attempt } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import Habit from './Habit.svelte'
  import PuzzleSet from './PuzzleSet.svelte'

  let view = $state.raw<TrainingView>()
  let set = $state.raw<{ puzzles: TrainingPuzzle[]; habit?: HabitId }>()

  async function overview(): Promise<void> {
    view = await attempt(bridge.training())
    set = undefined
  }
  void overview()

  async function start(habit?: HabitId): Promise<void> {
    const puzzles = await attempt(bridge.startTraining(habit))
    set = puzzles && { puzzles, habit }
  }
</script>

{#if set}
  {#key set}<PuzzleSet {...set} onagain={() => start(set?.habit)} onleave={overview} />{/key}
{:else}
  <Screen title={t('training.title')}>
    {#if view}
      <section class="card stack centred grow">
        <Speech mood="happy" size="6rem">
          <h2>{t('training.invite')}</h2>
          <p>{view.due > 0 ? t('training.due', { count: view.due }) : t('training.none-due')}</p>
        </Speech>
        <button class="painted large" onclick={() => start()} {@attach takeFocus}>
          <Icon name="play" />{t('training.start')}
        </button>
      </section>
      <section class="card stack">
        <h2>{t('training.habits')}</h2>
        {#each view.habits as habit (habit.id)}
          <Habit {habit} ondrill={() => start(habit.id)} />
        {:else}
          <p class="soft">{t('training.no-habits')}</p>
        {/each}
      </section>
    {/if}
  </Screen>
{/if}

<style>
  section:last-child {
    --space: 0.6rem;
  }
</style>
