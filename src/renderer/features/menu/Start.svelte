<script lang="ts">
  import type { ModeName } from '#contract/setup'
  import Icon from '../../ui/art/Icon.svelte'
  import CarryOn from '../../ui/CarryOn.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { GAME_NAMES, gameFor } from '../../games'
  import GameArt from '../../games/GameArt.svelte'
  import ClockDialog from '../round/ClockDialog.svelte'

  import { shortcuts, takeFocus } from '../../state/keys'
  import { visit } from '../../state/navigation.svelte'
  import { startGame } from '../../state/rounds'
  import { t } from '../../state/text.svelte'

  let tuning = $state<ModeName>()
  let timing = $state(false)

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
    { label: 'dailies.title', icon: 'calendar', run: () => visit({ name: 'daily' }) },
    { label: 'run.title', icon: 'clock', run: () => (timing = true) },
    { label: 'match.title', icon: 'people', run: () => visit({ name: 'match' }) },
    { label: 'challenge.title', icon: 'secret', run: () => visit({ name: 'challenge' }) },
    { label: 'start.lists', icon: 'book', run: () => visit({ name: 'lists' }) },
  ] as const
</script>

<svelte:window onkeydown={shortcuts(() => keys)} />

<Screen title={t('start.title')}>
  {#snippet extras()}
    <CarryOn />
  {/snippet}

  <div class="grow choices" style:--columns={Math.ceil((GAME_NAMES.length + 1) / 2)}>
    <ul class="games bare">
      {#each GAME_NAMES as mode, index (mode)}
        {const game = $derived(gameFor(mode))}
        <li>
          <button
            class="painted game"
            style:--paint="var(--{game.paint})"
            onclick={() => choose(mode)}
            {@attach index === 0 && takeFocus}
          >
            <GameArt {mode} />
            <strong>{game.title}</strong>
            <span>{game.blurb}</span>
            <kbd aria-hidden="true">{index + 1}</kbd>
          </button>
          <button class="aside options" onclick={() => (tuning = mode)}>
            <Icon name="sliders" /><span class="unseen">
              {t('start.options', { game: game.title })}
            </span>
            {game.summary()}
          </button>
        </li>
      {/each}
    </ul>
    <nav class="more" aria-label={t('start.more')}>
      {#each MORE as { label, icon, run } (label)}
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

  /* Two rows of cards, of which the other ways to play are the last. */
  .choices {
    --least: max(8.5rem, 100% / var(--columns) - var(--gap));
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--least), 1fr));
    align-content: center;
    gap: 0.7rem var(--gap);
  }

  .games {
    display: contents;
  }

  .more {
    display: grid;
    grid-row: span 2;
    gap: 0.45rem;
  }

  li {
    display: grid;
    grid-row: span 2;
    grid-template-rows: subgrid;
    gap: 0.6rem;
  }

  .game {
    position: relative;
    display: grid;
    grid-template-rows: 4.6rem auto 1fr;
    grid-template-columns: 1fr;
    place-items: start center;
    gap: 0.3rem;
    padding: 0.7rem 0.4rem;
    border-radius: var(--round-l);
    box-shadow: 0 0.3rem 0 var(--shadow);
  }

  .game :global(svg) {
    height: 100%;
  }

  .game kbd {
    position: absolute;
    top: 0.6rem;
    left: 0.6rem;
  }

  .game strong {
    font-size: min(1.25rem, max(1.1rem, 2.2cqw));
  }

  .game span {
    font-size: 0.95rem;
    font-weight: 450;
  }

  .options {
    position: relative;
    padding-inline: 0.4rem;
  }

  .more button {
    justify-content: start;
    padding: 0.1rem 0.3rem 0.1rem 0.5rem;
    font-size: 1rem;
    line-height: 1.05;
    text-align: left;
  }

  .more span {
    display: flex;
    font-size: 1.3rem;
  }
</style>
