<script lang="ts">
  import type { DailyView } from '#contract/daily'
  import { gameFor } from '../../games'
  import { formatLanguage } from '../../state/format'
  import { copy } from '../../state/messages.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { startDaily, startRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import { puzzlesOf, shareText, verdictOf, type DayPuzzle } from './days.svelte'
  import PuzzleTile from './PuzzleTile.svelte'

  let { daily, date }: { daily: DailyView; date: string } = $props()
  const id = $props.id()

  const isToday = $derived(date === daily.today)
  const isOpen = $derived(date >= daily.earliest && date <= daily.today)
  const puzzles = $derived(puzzlesOf(daily, date).filter(({ result }) => result ?? isOpen))

  function play({ mode, setup }: DayPuzzle): Promise<void> {
    return isToday && setup ? startRound(setup) : startDaily(mode, date)
  }
</script>

<ul class="bare grow">
  {#each puzzles as puzzle, at (at)}
    {const { mode, language, result } = $derived(puzzle)}
    {const game = $derived(gameFor(mode))}
    <li>
      <PuzzleTile {mode} {result} />
      <div>
        <h3 id="{id}-{at}">
          {isToday ? game.daily?.title : game.title}
          {#if language}<small class="chip">{formatLanguage(language)}</small>{/if}
          {#if result?.late}<small class="chip">{t('dailies.late')}</small>{/if}
        </h3>
        {#if result}
          <p class="soft">{verdictOf(result)}</p>
        {:else}
          <button class="painted" onclick={() => play(puzzle)}>
            <Icon name="play" />
            {isToday && daily.begun.includes(mode) ? t('run.resume') : game.daily?.play}
          </button>
        {/if}
      </div>
      {#if result}
        <button
          class="aside"
          aria-describedby="{id}-{at}"
          onclick={() =>
            visit({ name: 'past-daily', mode, date, language: result.language ?? 'en' })}
        >
          {t('dailies.see')}
        </button>
      {/if}
    </li>
  {/each}
</ul>
{#if puzzles.some(({ result }) => result)}
  <button onclick={() => copy(shareText(daily, date))}>
    <Icon name="copy" />{t('dailies.copy')}
  </button>
{/if}

<style>
  ul {
    display: grid;
    grid-auto-rows: 1fr;
    gap: var(--gap-s);
  }

  li {
    --tile: clamp(3.6rem, 7cqw, 5.5rem);

    display: flex;
    align-items: center;
    gap: 0.7rem;
  }

  li div {
    display: grid;
    flex: 1;
    justify-items: start;
    gap: 0.15rem;
    min-width: 0;
  }

  h3 {
    font-size: 1.05rem;
    line-height: 1.15;
  }

  small {
    padding-block: 0;
  }

  p,
  li button {
    font-size: 0.95rem;
  }

  li button {
    min-height: 2.1rem;
    padding: 0.1rem 0.7rem;
  }

  .aside {
    flex: none;
    max-width: 36%;
  }
</style>
