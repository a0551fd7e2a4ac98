<script lang="ts">
  import Computer from '../art/Computer.svelte'
  import Icon from '../art/Icon.svelte'
  import Logo from '../art/Logo.svelte'
  import Scatter from '../art/Scatter.svelte'
  import Avatar from '../components/Avatar.svelte'
  import { gameFor } from '../games'
  import { app, bridge } from '../state/app.svelte'
  import { shortcuts, takeFocus } from '../state/keys'
  import { visit } from '../state/navigation.svelte'

  const ITEMS = [
    { label: 'Start', run: () => visit({ name: 'start' }) },
    { label: 'Rules', run: () => visit({ name: 'rules' }) },
    { label: 'Quit', run: () => bridge.quit() },
  ]
  const ASIDES = [
    { name: 'leaderboard', label: 'Leaderboard', icon: 'cup' },
    { name: 'statistics', label: 'Statistics', icon: 'chart' },
    { name: 'settings', label: 'Settings', icon: 'sliders' },
  ] as const
  const keys = Object.fromEntries(ITEMS.map(({ run }, index) => [index + 1, run]))
</script>

<svelte:window onkeydown={shortcuts(() => keys)} />
<svelte:head><title>Guesswork</title></svelte:head>

<main class="stack">
  <Scatter />
  <div class="stack centred grow">
    <Computer size="8.5rem" />
    <h1><Logo word="Guesswork" /></h1>
    <p class="welcome">Welcome! Can you guess what I’m thinking?</p>
    <nav class="stack" aria-label="Main menu">
      {#each ITEMS as { label, run }, index (label)}
        <button
          class={['large', { painted: index === 0 }]}
          onclick={run}
          {@attach index === 0 && takeFocus}
        >
          {label}<kbd aria-hidden="true">{index + 1}</kbd>
        </button>
      {/each}
    </nav>
    {#if app.round?.status === 'playing'}
      <button class="quiet" onclick={() => visit({ name: 'round' })}>
        <Icon name="play" />Carry on with {gameFor(app.round.mode).title}
      </button>
    {/if}
  </div>
  <nav class="row" aria-label="More">
    <button
      class="quiet"
      aria-label="{app.player.name}: change player"
      onclick={() => visit({ name: 'players' })}
    >
      <Avatar player={app.player} />{app.player.name}
    </button>
    <span class="grow"></span>
    {#each ASIDES as { name, label, icon } (name)}
      <button class="quiet" onclick={() => visit({ name })}><Icon name={icon} />{label}</button>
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

  h1 {
    font-size: min(3.6rem, 7.5cqw);
  }

  .welcome {
    margin-block: 0.3rem 0.6rem;
    font-size: 1.3rem;
  }

  nav.stack {
    gap: 0.8rem;
    width: 16rem;
  }

  nav.stack button {
    position: relative;
  }

  kbd {
    position: absolute;
    right: var(--gap);
  }
</style>
