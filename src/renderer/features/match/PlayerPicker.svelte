<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import PlayerDialog from '../players/PlayerDialog.svelte'
  import { searchable } from '../../state/searchable'
  import { app } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'

  let { chosen = $bindable() }: { chosen: string[] } = $props()
  let sought = $state('')
  let adding = $state(false)

  const FOUND_AT_A_GLANCE = 8
  const shown = $derived(
    app.overview.players.filter(
      ({ id, name }) => chosen.includes(id) || searchable(name).includes(searchable(sought)),
    ),
  )

  function toggle(id: string): void {
    chosen = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]
  }
</script>

{#if app.overview.players.length > FOUND_AT_A_GLANCE}
  <input
    aria-label={t('match.find')}
    placeholder={t('match.find')}
    bind:value={sought}
    onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
  />
{/if}
<div class="row players">
  {#each shown as player (player.id)}
    {const pressed = $derived(chosen.includes(player.id))}
    <button
      type="button"
      class={{ painted: pressed }}
      aria-pressed={pressed}
      onclick={() => toggle(player.id)}
    >
      <Avatar {player} /><bdi class="name">{player.name}</bdi>{#if pressed}<Icon name="tick" />{/if}
    </button>
  {/each}
</div>
<button type="button" class="quiet" onclick={() => (adding = true)}>
  <Icon name="plus" />{t('players.add')}
</button>

{#if adding}<PlayerDialog onsaved={({ id }) => toggle(id)} onclose={() => (adding = false)} />{/if}

<style>
  /* A whole class scrolls in here, and leaves Start where it is. */
  .players {
    flex: 1 1 0;
    align-content: start;
    overflow: auto;
    min-height: 6rem;
    padding: 0.35rem;
  }
</style>
