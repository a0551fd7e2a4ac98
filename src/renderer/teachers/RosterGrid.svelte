<script lang="ts">
  import type { Player } from '#contract/players'
  import Icon from '../art/Icon.svelte'
  import Avatar from '../components/Avatar.svelte'
  import Empty from '../components/Empty.svelte'
  import { takeFocus } from '../state/keys'
  import { t } from '../state/text.svelte'
  import GroupSelect from './GroupSelect.svelte'
  import { ORDERS, type Roster } from './roster.svelte'

  interface Props {
    roster: Roster
    /** The ids of those who are ticked. */
    chosen: { has(id: string): boolean }
    onpick: (player: Player) => void
  }
  let { roster = $bindable(), chosen, onpick }: Props = $props()

  function pickFirst(event: KeyboardEvent): void {
    const [first] = roster.shown
    if (event.key !== 'Enter' || event.isComposing || !roster.typed || !first) return
    event.preventDefault()
    onpick(first)
  }
</script>

<div class="row">
  <Icon name="lens" />
  <input
    class="grow"
    dir="auto"
    aria-label={t('class.find')}
    placeholder={t('class.find')}
    bind:value={roster.typed}
    onkeydown={pickFirst}
    {@attach takeFocus}
  />
  {#if roster.groups.length > 0}<GroupSelect
      groups={roster.groups}
      bind:value={roster.group}
    />{/if}
  <select aria-label={t('class.order')} bind:value={roster.order}>
    {#each ORDERS as value (value)}<option {value}>{t(`class.order.${value}`)}</option>{/each}
  </select>
</div>

{#if roster.shown.length === 0}
  <Empty text={t('class.nobody')} />
{:else}
  <ul class="bare grow">
    {#each roster.shown as player (player.id)}
      {const pressed = $derived(chosen.has(player.id))}
      <li>
        <button class={{ painted: pressed }} aria-pressed={pressed} onclick={() => onpick(player)}>
          <span class="face"><Avatar {player} /></span>
          <span class="grow">
            {#if pressed}<Icon name="tick" />{/if}
            <bdi>{player.name}</bdi>
            {#if player.group && roster.groups.length > 1}
              <small><bdi>{player.group}</bdi></small>
            {/if}
          </span>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  /* Five by seven fit the smallest window. More scroll by themselves, under the search. */
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.3rem, 1fr));
    align-content: start;
    gap: 0.45rem;
    min-height: 12rem;
    margin: -0.4rem;
    padding: 0.4rem;
    overflow-y: auto;
    contain: size;
  }

  button {
    gap: 0.35rem;
    width: 100%;
    height: 100%;
    min-height: 2.9rem;
    padding: 0.1rem 0.35rem;
    font-size: 0.95rem;
    line-height: 1.05;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .face {
    display: flex;
    font-size: 1.25rem;
  }

  small {
    font-weight: 400;
  }
</style>
