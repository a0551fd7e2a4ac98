<script lang="ts">
  import type { Player } from '#contract/players'
  import Icon from '../../ui/art/Icon.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import Confirm from '../../ui/Confirm.svelte'
  import PlayerDialog from './PlayerDialog.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { app, bridge, change } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { goBack } from '../../state/navigation.svelte'
  import { syncRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'
  import { Roster } from './roster.svelte'
  import RosterGrid from './RosterGrid.svelte'

  let adding = $state(false)
  let editing = $state.raw<Player>()
  let deleting = $state.raw<Player>()

  let roster = $state.raw(new Roster())

  // More large cards than this would not fit a small window.
  const MOST_CARDS = 8
  const isClass = $derived(app.overview.players.length > MOST_CARDS)

  function pick({ id }: Player): void {
    change({ playerId: id })
    goBack()
  }

  async function remove({ id }: Player): Promise<void> {
    await attempt(bridge.deletePlayer(id))
    await syncRound(bridge.currentRound())
  }
</script>

<Screen title={t('players.title')}>
  {#snippet extras()}
    {#if isClass}
      <button
        aria-label={t('players.change-named', { name: app.player.name })}
        onclick={() => (editing = app.player)}
      >
        <Avatar player={app.player} />{t('players.change')}
      </button>
      <button onclick={() => (adding = true)}><Icon name="plus" />{t('players.add')}</button>
    {/if}
  {/snippet}

  {#if isClass}
    <RosterGrid bind:roster chosen={new Set([app.player.id])} onpick={pick} />
  {:else}
    <p class="soft">
      {t('players.about')}
    </p>
    <ul class="bare">
      {#each app.overview.players as player (player.id)}
        {const active = $derived(player.id === app.player.id)}
        <li>
          <button
            class={['pick', { painted: active }]}
            aria-current={active}
            onclick={() => pick(player)}
          >
            <span class="face"><Avatar {player} /></span>
            <bdi>{player.name}</bdi>
            {#if player.otherClass}<small><bdi translate="no">{player.otherClass}</bdi></small>{/if}
            {#if active}<span class="tick"><Icon name="tick" /></span>{/if}
          </button>
          <div class="row centred">
            <button
              class="quiet"
              aria-label={t('players.change-named', { name: player.name })}
              onclick={() => (editing = player)}
            >
              <Icon name="pencil" />{t('players.change')}
            </button>
            {#if app.overview.players.length > 1}
              <button
                class="quiet"
                aria-label={t('players.delete-named', { name: player.name })}
                onclick={() => (deleting = player)}
              >
                <Icon name="bin" />
              </button>
            {/if}
          </div>
        </li>
      {/each}
      <li>
        <button class="pick" onclick={() => (adding = true)}>
          <span class="face"><Icon name="plus" /></span>{t('players.add')}
        </button>
      </li>
    </ul>
  {/if}
</Screen>

{#if adding}
  <PlayerDialog onsaved={({ id }) => change({ playerId: id })} onclose={() => (adding = false)} />
{:else if editing}
  <PlayerDialog player={editing} onclose={() => (editing = undefined)} />
{:else if deleting}
  {const player = $derived(deleting)}
  <Confirm
    title={t('players.delete-title', { name: player.name })}
    detail={t('players.delete-detail')}
    action={t('players.delete')}
    onconfirm={() => remove(player)}
    onclose={() => (deleting = undefined)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    gap: var(--gap);
  }

  li {
    display: grid;
    grid-row: span 2;
    grid-template-rows: subgrid;
    gap: 0;
  }

  .pick {
    position: relative;
    flex-direction: column;
    width: 100%;
    min-height: 10rem;
    margin-bottom: var(--gap-s);
    border-radius: var(--round-l);
    font-size: 1.2rem;
    overflow-wrap: anywhere;
  }

  .tick {
    position: absolute;
    top: 0.7rem;
    right: 0.7rem;
  }

  .face {
    display: flex;
    font-size: 2.6rem;
  }
</style>
