<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { GAME_NAMES, gameFor } from '../../games'
  import GameArt from '../../games/GameArt.svelte'
  import GameTabs from '../../games/GameTabs.svelte'
  import { hasLeaderboards } from '../../games/parts/options'
  import { app } from '../../state/app.svelte'
  import { startGame } from '../../state/rounds'
  import { t } from '../../state/text.svelte'
  import Example from './Example.svelte'

  let mode = $state(GAME_NAMES[0])
  let readingMore = $state(false)
  const game = $derived(gameFor(mode))
</script>

<Screen title={t('rules.title')}>
  <GameTabs bind:mode />
  <div class="layout grow">
    <section class="card stack">
      <h2>{game.blurb}</h2>
      {#each game.howToPlay() as sentence, at (at)}<p>{sentence}</p>{/each}
      <div class="art grow"><GameArt {mode} framed /></div>
      <button onclick={() => (readingMore = true)}><Icon name="book" />{t('rules.more')}</button>
      <button class="painted large" onclick={() => startGame(mode)}>
        <Icon name="play" />{t('control.play')}
      </button>
    </section>
    {#key mode}<Example {mode} />{/key}
  </div>
</Screen>

{#if readingMore}
  <Dialog title={game.title} wide onclose={() => (readingMore = false)}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="stack more" role="document" tabindex="0">
      <game.Rules />
      {#if hasLeaderboards(mode)}
        <p class="soft">{t('rules.leaderboards', { size: app.rules.boardSize })}</p>
      {/if}
    </div>
  </Dialog>
{/if}

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.55fr);
    gap: var(--gap);
  }

  section,
  .more {
    --space: 0.6rem;
  }

  section p {
    font-size: 1rem;
    line-height: 1.22;
  }

  /* The drawing takes what room the text leaves, and goes when that is too little. */
  .art {
    container-type: size;
    align-content: center;
  }

  .art :global(svg) {
    max-height: min(12rem, 100cqh);
  }

  @container (height < 5rem) {
    .art :global(svg) {
      display: none;
    }
  }

  .more {
    overflow-x: auto;
    overflow-wrap: normal;
  }

  .more :global(table) {
    font-size: 0.95rem;
  }

  .more :global(:is(th, td)) {
    padding-inline: 0.25rem;
  }

  @container (width < 46rem) {
    .layout {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
