<script lang="ts">
  import { gameFor } from '../../games'
  import { visit } from '../../state/navigation.svelte'
  import { startRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import { puzzlesOf, watchDailies } from './days.svelte'
  import PuzzleTile from './PuzzleTile.svelte'

  const dailies = watchDailies()
  const openAll = (): void => visit({ name: 'daily' })
</script>

<!-- The menu's row of today's puzzles. -->
<div class="today" role="group" aria-label={t('next.dailies')}>
  {#if dailies.view}
    {const { today, streak } = $derived(dailies.view)}
    <button class="aside" onclick={openAll}><Icon name="calendar" />{t('dailies.today')}</button>
    <div>
      {#each puzzlesOf(dailies.view, today) as { mode, setup, result }, at (at)}
        {#if setup}
          {const puzzle = $derived(gameFor(mode).daily?.title ?? '')}
          {const state = $derived(t(result?.won ? 'calendar.solved' : 'calendar.not-solved'))}
          {const label = $derived(result ? t('dailies.state', { puzzle, state }) : puzzle)}
          <button title={label} onclick={() => (result ? openAll() : startRound(setup))}>
            <PuzzleTile {mode} {result} /><span class="unseen">{label}</span>
          </button>
        {/if}
      {/each}
    </div>
    <span class={['chip', { painted: streak > 0 }]}>
      <Icon name="star" />{t('dailies.streak', { days: streak })}
    </span>
  {/if}
</div>

<style>
  .today {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    place-items: center start;
    gap: var(--gap);
  }

  .today div {
    display: flex;
    gap: 0.6rem;
  }

  .today div button {
    min-height: 0;
    padding: 0;
    border-radius: 0.72rem;
  }

  .aside {
    justify-self: end;
  }

  .chip {
    font-size: 0.95rem;
  }
</style>
