<script lang="ts">
  import type { DailyView } from '#contract/daily'

  import Icon from '../../ui/art/Icon.svelte'
  import Calendar from './Calendar.svelte'
  import DailyResult from './DailyResult.svelte'
  import DayDialog from './DayDialog.svelte'
  import Screen from '../../ui/Screen.svelte'

  import { gameFor } from '../../games'
  import GameArt from '../../games/GameArt.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { startRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'

  const puzzles = $derived(app.rules.modes.flatMap(({ daily }) => daily ?? []))
  let daily = $state.raw<DailyView>()
  let monthsBack = $state(0)
  let opened = $state<string>()

  async function refresh(): Promise<void> {
    daily = await attempt(bridge.daily(Math.max(0, monthsBack)))
  }
  $effect.pre(() => void refresh())
</script>

<!-- The date may have changed while the window was in the background. -->
<svelte:window onfocus={refresh} />

<Screen title={t('dailies.title')}>
  {#snippet extras()}
    {#if daily}
      <span class="chip painted">
        <Icon name="star" />{t('dailies.streak', { days: daily.streak })}
      </span>
      <span class="chip">{t('dailies.best', { days: daily.bestStreak })}</span>
    {/if}
  {/snippet}

  {#if daily}
    {const { today, results, begun } = $derived(daily)}
    <div class="columns grow">
      <div class="stack">
        {#each puzzles as setup (setup.mode)}
          {const { mode } = $derived(setup)}
          {const language = $derived('language' in setup ? setup.language : undefined)}
          {const result = $derived(
            results.find(
              (each) => each.date === today && each.mode === mode && each.language === language,
            ),
          )}
          <section class="card grow">
            <GameArt {mode} framed />
            <div class="stack">
              <h2>{gameFor(mode).daily?.title}</h2>
              {#if result}
                <DailyResult {result} {today} />
              {:else}
                <button class="painted" onclick={() => startRound(setup)}>
                  <Icon name="play" />{begun.includes(mode)
                    ? t('run.resume')
                    : gameFor(mode).daily?.play}
                </button>
              {/if}
            </div>
          </section>
        {/each}
      </div>
      <section class="card">
        <Calendar {today} {results} bind:monthsBack onopen={(date) => (opened = date)} />
      </section>
    </div>
    <p class="soft">
      {t('dailies.rules')}
    </p>
  {/if}
</Screen>

{#if daily && opened}
  <DayDialog {daily} date={opened} onclose={() => (opened = undefined)} />
{/if}

<style>
  .stack > section {
    display: grid;
    grid-template-columns: 5.5rem 1fr;
    align-items: center;
    gap: var(--gap);
    padding-block: 0.5rem;
  }

  section .stack {
    --space: 0.4rem;
  }
</style>
