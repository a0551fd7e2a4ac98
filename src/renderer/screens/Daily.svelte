<script lang="ts">
  import type { DailyView } from '#contract/daily'
  import { counted } from '#contract/wording'
  import Icon from '../art/Icon.svelte'
  import Calendar from '../components/Calendar.svelte'
  import Screen from '../components/Screen.svelte'
  import { guessCount } from '../format'
  import GameArt from '../games/GameArt.svelte'
  import { app, bridge } from '../state/app.svelte'
  import { attempt, copy } from '../state/messages.svelte'
  import { startRound } from '../state/rounds'

  const PUZZLES = [
    { mode: 'guess-number', name: 'number' },
    { mode: 'hangman', name: 'word' },
  ] as const
  let daily = $state.raw<DailyView>()

  async function refresh(): Promise<void> {
    daily = await attempt(bridge.daily())
  }
  void refresh()
</script>

<!-- The date may have changed while the window was in the background. -->
<svelte:window onfocus={refresh} />

<Screen title="Daily puzzle">
  {#snippet extras()}
    {#if daily}
      <span class="chip painted"><Icon name="star" />Streak: {counted(daily.streak, 'day')}</span>
      <span class="chip">Best: {daily.bestStreak}</span>
    {/if}
  {/snippet}

  {#if daily}
    {const { today, results } = $derived(daily)}
    <div class="columns grow">
      <div class="stack">
        {#each PUZZLES as { mode, name } (mode)}
          {const result = $derived(
            results.find((each) => each.date === today && each.mode === mode),
          )}
          <section class="card grow">
            <GameArt {mode} framed />
            <div class="stack">
              <h2>Today’s {name}</h2>
              {#if result}
                <p>
                  {result.won
                    ? `Solved in ${guessCount(result.guesses)}!`
                    : 'Not solved. There’s a new one tomorrow.'}
                </p>
                <div class="row">
                  <button onclick={() => copy(result.share)}>
                    <Icon name="copy" />Copy result
                  </button>
                  <button onclick={() => startRound({ mode, daily: true })}> See it </button>
                </div>
              {:else}
                <button class="painted large" onclick={() => startRound({ mode, daily: true })}>
                  <Icon name="play" />Play <span class="unseen">the {name}</span>
                </button>
              {/if}
            </div>
          </section>
        {/each}
      </div>
      <section class="card"><Calendar {today} {results} /></section>
    </div>
    <p class="soft">
      Everyone gets the same two puzzles, and {app.player.name} has one try at each. Solve either to keep
      the streak.
    </p>
  {/if}
</Screen>

<style>
  .stack > section {
    display: grid;
    grid-template-columns: 2fr 3fr;
    align-items: center;
    gap: var(--gap);
  }
</style>
