<script lang="ts">
  import { tick } from 'svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import PlayerDialog from '../players/PlayerDialog.svelte'
  import AlbumButton from './AlbumButton.svelte'
  import { app, change, isBeginner } from '../../state/app.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'

  /** Called once the first player has been asked, when the button that had the focus is gone. */
  let { onasked }: { onasked: () => void } = $props()

  const MOST_FACES = 6
  const { players } = $derived(app.overview)
  let settingUp = $state(false)
</script>

<!-- The menu's corner, where a child who cannot read their name finds their picture and their album. -->
<div class="own">
  <AlbumButton />
  {#if players.length === 1 && !app.player.stage}
    <button class="aside" onclick={() => (settingUp = true)}>
      <Icon name="balloon" fill="var(--coral)" />{t('stage.invite')}
    </button>
  {:else if players.some(({ id }) => isBeginner(id))}
    <div class="faces" style:--count={players.length > MOST_FACES ? 1 : players.length}>
      {#if players.length > MOST_FACES}
        <button aria-label={t('players.title')} onclick={() => visit({ name: 'players' })}>
          <Avatar player={app.player} /><Icon name="people" />
        </button>
      {:else}
        {#each players as player (player.id)}
          {const current = $derived(player.id === app.player.id)}
          <button
            class={current ? 'painted' : 'quiet'}
            aria-label={t('avatar.play-as', { name: player.name })}
            aria-pressed={current}
            onclick={() => change({ playerId: player.id })}
          >
            <Avatar {player} />
          </button>
        {/each}
      {/if}
    </div>
  {/if}
</div>

{#if settingUp}
  <PlayerDialog
    player={app.player}
    stage="starting"
    title={t('stage.invite')}
    onsaved={() => tick().then(onasked)}
    onclose={() => (settingUp = false)}
  />
{/if}

<style>
  .own {
    display: flex;
    align-items: start;
    gap: 0.3rem;
  }

  /* One row, since a second would reach the logo in a small window. */
  .faces {
    display: flex;
  }

  .faces button {
    padding: min(0.35rem, 0.8rem / var(--count));
    border-radius: var(--round-l);
    font-size: min(2.4rem, 4.6cqw, 16cqw / var(--count));
  }
</style>
