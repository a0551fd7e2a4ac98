<script lang="ts">
  import type { ModeName } from '#contract/setup'
  import Icon from '../../ui/art/Icon.svelte'
  import CarryOn from './CarryOn.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { GAME_NAMES, gameCards, gameFor } from '../../games'
  import ClockDialog from '../round/ClockDialog.svelte'
  import GameCard from './GameCard.svelte'
  import { app } from '../../state/app.svelte'
  import { shortcuts } from '../../state/keys'
  import { visit } from '../../state/navigation.svelte'
  import { startGame } from '../../state/rounds'
  import { t } from '../../state/text.svelte'

  let tuning = $state<ModeName>()
  let timing = $state(false)
  let unfolded = $state(false)
  // A child who cannot read yet has other screens, and is here only by asking for more.
  const isYoung = $derived(app.player.stage === 'reading')
  const simple = $derived(isYoung && !unfolded)

  function play(mode: ModeName): void {
    tuning = undefined
    void startGame(mode)
  }

  function choose(mode: ModeName): void {
    if (gameFor(mode).opensOptions) tuning = mode
    else play(mode)
  }

  const keys = Object.fromEntries(GAME_NAMES.map((mode, index) => [index + 1, () => choose(mode)]))
  const MORE = [
    { label: 'dailies.title', icon: 'calendar', easy: true, run: () => visit({ name: 'daily' }) },
    { label: 'run.title', icon: 'clock', easy: false, run: () => (timing = true) },
    { label: 'match.title', icon: 'people', easy: true, run: () => visit({ name: 'match' }) },
    {
      label: 'challenge.title',
      icon: 'secret',
      easy: false,
      run: () => visit({ name: 'challenge' }),
    },
    { label: 'start.lists', icon: 'book', easy: true, run: () => visit({ name: 'lists' }) },
  ] as const
</script>

<svelte:window onkeydown={shortcuts(() => keys)} />

<Screen title={t('start.title')}>
  {#snippet extras()}
    <CarryOn />
    {#if isYoung}
      <button class="aside" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
        <Icon name="sliders" />{t('start.all-choices')}
      </button>
    {/if}
  {/snippet}

  <div class="grow choices">
    {#each gameCards() as card (card.modes[0])}
      <GameCard {card} {simple} onchoose={choose} onoptions={(mode) => (tuning = mode)} />
    {/each}
    <nav class="more" aria-label={t('start.more')}>
      {#each MORE.filter(({ easy }) => easy || !simple) as { label, icon, run } (label)}
        <button onclick={run}><span><Icon name={icon} /></span>{t(label)}</button>
      {/each}
    </nav>
  </div>
</Screen>

{#if tuning}
  {const mode = $derived(tuning)}
  {const game = $derived(gameFor(mode))}
  <Dialog title={game.title} onclose={() => (tuning = undefined)}>
    <div class="stack tuning"><game.Options /></div>
    <button class="painted large" data-first onclick={() => play(mode)}>
      <Icon name="play" />{t('control.play')}
    </button>
  </Dialog>
{/if}
{#if timing}<ClockDialog onclose={() => (timing = false)} />{/if}

<style>
  .tuning {
    --space: 0.5rem;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(15rem, 30%)), 1fr));
    gap: 0.7rem;
  }

  .more {
    display: grid;
    gap: 0.5rem;
    padding-bottom: 0.18rem;
  }

  .more button {
    justify-content: start;
    gap: 0.7rem;
    min-height: 2.3rem;
    padding-block: 0.1rem;
    text-align: left;
  }

  .more span {
    display: flex;
    font-size: 1.3rem;
  }
</style>
