<script lang="ts">
  import type { Component } from 'svelte'
  import Computer from '../../ui/art/Computer.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Logo from '../../ui/art/Logo.svelte'
  import Scatter from '../../ui/art/Scatter.svelte'
  import { app, bridge, isBeginner } from '../../state/app.svelte'
  import Faces from './Faces.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import CarryOn from './CarryOn.svelte'
  import LanguageButton from '../../ui/LanguageButton.svelte'
  import { shortcuts, takeFocus } from '../../state/keys'
  import { announce } from '../../state/messages.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'
  import WeekButtons from '../teachers/WeekButtons.svelte'

  /** It draws the games, so it comes with them, a moment after the first paint. */
  let { TodayRow }: { TodayRow?: Component } = $props()

  const ITEMS = [
    { label: 'menu.start', run: () => visit({ name: isBeginner() ? 'first-games' : 'start' }) },
    { label: 'rules.title', run: () => visit({ name: 'rules' }) },
    { label: 'menu.quit', run: () => bridge.quit() },
  ] as const
  const ASIDES = [
    { name: 'training', icon: 'bulb' },
    { name: 'leaderboard', icon: 'cup' },
    { name: 'statistics', icon: 'chart' },
    { name: 'settings', icon: 'sliders' },
  ] as const
  // A beginner's rounds have no score.
  const asides = $derived(ASIDES.filter(({ name }) => !isBeginner() || name !== 'leaderboard'))

  let items: HTMLElement
  const keys = Object.fromEntries(ITEMS.map(({ run }, index) => [index + 1, run]))

  announce(t('menu.main'))
</script>

<svelte:window onkeydown={shortcuts(() => keys)} />
<svelte:head><title>Guesswork</title></svelte:head>

<main class="stack">
  <Scatter />
  <div class="faces"><Faces onasked={() => items.querySelector('button')?.focus()} /></div>
  <div class="corner">
    <LanguageButton />
    <button class="aside" onclick={() => visit({ name: 'teachers' })}>
      <Icon name="people" />{t('teachers.title')}
    </button>
  </div>
  <div class="stack centred grow middle">
    <div class="robot"><Computer size="100cqh" /></div>
    <h1 translate="no"><Logo word="Guesswork" /></h1>
    <p class="welcome">{t('menu.welcome')}</p>
    <nav class="stack" bind:this={items} aria-label={t('menu.main')}>
      {#each ITEMS as { label, run }, index (label)}
        {const pictured = $derived(index === 0 && isBeginner())}
        <button
          class={['large', { painted: index === 0, pictured }]}
          onclick={run}
          {@attach index === 0 && takeFocus}
        >
          <span class={{ unseen: pictured }}>{t(label)}</span>
          {#if pictured}<Icon name="play" fill="var(--cream)" />{/if}
          <kbd aria-hidden="true">{index + 1}</kbd>
        </button>
      {/each}
    </nav>
    <div class="dailies" hidden={isBeginner()} aria-busy={!TodayRow}>
      {#if TodayRow && !isBeginner()}<TodayRow />{/if}
    </div>
    <div class="row centred waiting"><WeekButtons /><CarryOn /></div>
  </div>
  <nav class="row" aria-label={t('menu.more')}>
    <button
      class="quiet who"
      aria-label={t('menu.change-player', { name: app.player.name })}
      onclick={() => visit({ name: 'players' })}
    >
      <Avatar player={app.player} /><bdi class="name">{app.player.name}</bdi>
    </button>
    <span class="grow"></span>
    {#each asides as { name, icon } (name)}
      <button class="quiet" onclick={() => visit({ name })}>
        <Icon name={icon} />{t(`${name}.title`)}
      </button>
    {/each}
  </nav>
</main>

<style>
  main {
    position: relative;
    isolation: isolate;
    flex: 1;
    padding: var(--gap) var(--gap-l);
    overflow: auto;
  }

  .middle {
    gap: clamp(0.6rem, 8vh - 2.4rem, var(--gap));
  }

  /* It gives way to all that a small window has to hold. */
  .robot {
    display: grid;
    flex: 1 1 0;
    place-content: center;
    min-height: 2.5rem;
    max-height: 8rem;
    container-type: size;
  }

  .corner {
    position: absolute;
    top: var(--gap);
    right: var(--gap-l);
    display: grid;
    justify-items: end;
    gap: var(--gap-s);
    max-width: 36%;
  }

  .faces {
    position: absolute;
    top: var(--gap);
    left: var(--gap-l);
    max-width: 42%;
  }

  /* The same green button as after a beginner's round. */
  .pictured {
    --paint: var(--green);
    height: 5rem;
    border-radius: 2.5rem;
  }

  .pictured :global(svg) {
    font-size: 3rem;
  }

  h1 {
    font-family: 'Fredoka Variable', sans-serif;
    font-size: min(3.6rem, 7.5cqw);
  }

  .welcome {
    font-size: 1.2rem;
  }

  nav.stack {
    gap: 0.6rem;
    width: 16rem;
  }

  /* A second line would not fit a small window, so a long name gives way first. */
  nav.row {
    flex-wrap: nowrap;
    gap: 0;
  }

  /* Zoomed in, the page scrolls down rather than sideways. */
  @media (width < 48rem) {
    nav.row {
      flex-wrap: wrap;
    }
  }

  nav.stack button {
    position: relative;
  }

  /* Its room is kept until the day's puzzles are known. */
  .dailies {
    --tile: clamp(3rem, 8vh, 4.4rem);

    min-height: calc(0.75 * var(--tile) + 0.4rem);
  }

  /* Its room is kept, since a match is heard of a moment after the menu is drawn. */
  .waiting {
    min-height: 2.5rem;
  }

  /* A long name is cut short before it pushes the others onto a second row. */
  .who {
    flex: 100 1 0;
    min-width: 0;
    max-width: max-content;
  }

  kbd {
    position: absolute;
    right: var(--gap);
  }
</style>
