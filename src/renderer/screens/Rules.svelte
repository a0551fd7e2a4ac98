<script lang="ts">
  import type { ModeName } from '#contract/setup'
  import Icon from '../art/Icon.svelte'
  import Screen from '../components/Screen.svelte'
  import { GAME_NAMES, gameFor } from '../games'
  import GameTabs from '../games/GameTabs.svelte'
  import GameArt from '../games/GameArt.svelte'
  import { app } from '../state/app.svelte'
  import { startGame } from '../state/rounds'
  import { t } from '../state/text.svelte'

  let mode = $state(GAME_NAMES[0] as ModeName)
  const game = $derived(gameFor(mode))
</script>

<Screen title={t('rules.title')}>
  <GameTabs bind:mode />
  <section class="card grow">
    <div class="stack">
      <GameArt {mode} framed />
      <button class="painted large" onclick={() => startGame(mode)}>
        <Icon name="play" />{t('control.play')}
      </button>
      {#if game.playerGuesses}
        <p class="soft">
          {t('rules.leaderboards', { size: app.rules.boardSize })}
        </p>
      {/if}
    </div>
    <div class="stack text">
      <h2>{game.blurb}</h2>
      <game.Rules />
    </div>
  </section>
</Screen>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(8rem, 1fr) 3.4fr;
    gap: var(--gap-l);
  }

  .text {
    --space: 0.65rem;
  }

  @container (width < 48rem) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }

    .text {
      order: -1;
    }

    .text :global(:is(th, td)) {
      padding-inline: 0.25rem;
    }

    .text :global(td) {
      overflow-wrap: anywhere;
    }
  }
</style>
