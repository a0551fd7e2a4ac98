<script lang="ts">
  import { MATCH_LIMITS } from '#contract/match'
  import Icon from '../../ui/art/Icon.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import PlayerDialog from '../players/PlayerDialog.svelte'
  import { Roster } from '../players/roster.svelte'
  import RosterGrid from '../players/RosterGrid.svelte'
  import { app } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'

  let { chosen = $bindable() }: { chosen: string[] } = $props()
  let asking = $state<'class' | 'newcomer'>()
  let roster = $state.raw(new Roster())

  const { minPlayers: min, maxPlayers: max } = MATCH_LIMITS
  const { players } = $derived(app.overview)
  // A class needs the whole window, and only those who were picked from it are shown here.
  const isClass = $derived(players.length > max)
  const shown = $derived(
    isClass ? chosen.flatMap((id) => players.filter((player) => player.id === id)) : players,
  )
  const onclose = (): void => (asking = undefined)

  function toggle({ id }: { id: string }): void {
    chosen = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]
    roster.typed = ''
  }
</script>

{#if isClass}
  <button type="button" onclick={() => (asking = 'class')}>
    <Icon name="people" />{t('match.pick')}
  </button>
{:else}
  <p class="soft">{t('match.about')}</p>
{/if}
<div class="row players">
  {#each shown as player (player.id)}
    {const pressed = $derived(chosen.includes(player.id))}
    {#if isClass}
      <span class="row picked"><Avatar {player} /><bdi class="name grow">{player.name}</bdi></span>
    {:else}
      <button
        type="button"
        class={{ painted: pressed }}
        aria-pressed={pressed}
        onclick={() => toggle(player)}
      >
        <Avatar {player} /><bdi class="name">{player.name}</bdi>
        {#if pressed}<Icon name="tick" />{/if}
      </button>
    {/if}
  {/each}
</div>
<button type="button" class="quiet" onclick={() => (asking = 'newcomer')}>
  <Icon name="plus" />{t('players.add')}
</button>

{#if asking === 'newcomer'}
  <PlayerDialog onsaved={toggle} {onclose} />
{:else if asking === 'class'}
  <Dialog title={t('match.who', { min, max })} wide {onclose}>
    <div class="stack roster">
      <RosterGrid bind:roster chosen={new Set(chosen)} onpick={toggle} />
    </div>
    <div class="row">
      <span class={['grow', chosen.length > max ? 'problem' : 'soft']} role="status">
        {chosen.length > max
          ? t('match.player-count', { min, max })
          : t('class.selected', { count: chosen.length })}
      </span>
      <button type="button" class="painted" onclick={onclose}>{t('next.continue')}</button>
    </div>
  </Dialog>
{/if}

<style>
  .players {
    flex: 1 1 0;
    align-content: start;
    overflow: auto;
    min-height: 6rem;
    padding: 0.35rem;
  }

  .players:has(.picked) {
    flex-basis: auto;
    gap: 0.3rem;
  }

  .picked {
    flex-wrap: nowrap;
    width: 100%;
    font-weight: 600;
  }

  .picked .name {
    max-width: none;
    contain: inline-size;
  }

  .roster {
    height: min(100vh - 12.5rem, 30rem);
  }
</style>
