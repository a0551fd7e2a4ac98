<script lang="ts">
  import type { Player } from '#contract/players'
  import Icon from '../../ui/art/Icon.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import Empty from '../../ui/Empty.svelte'
  import { takeFocus } from '../../state/keys'
  import { t } from '../../state/text.svelte'
  import GroupSelect from './GroupSelect.svelte'
  import { ORDERS, type Roster } from './roster.svelte'

  interface Props {
    roster: Roster
    /** The ids of those who are ticked. */
    chosen: { has(id: string): boolean }
    onpick: (player: Player) => void
  }
  let { roster = $bindable(), chosen, onpick }: Props = $props()

  /** A namesake's number goes on the first line, since the second may be cut short. */
  function linesOf(name: string): [string, string] {
    const [, first = name, rest = '', number = ''] = /^(\S+)(.*?)( \(\d+\))?$/.exec(name) ?? []
    return [first + number, rest.trim()]
  }

  function pickFirst(event: KeyboardEvent): void {
    const [first] = roster.shown
    if (event.key !== 'Enter' || event.isComposing) return
    event.preventDefault()
    if (roster.typed && first) onpick(first)
  }
</script>

<div class="row">
  <Icon name="lens" />
  <input
    class="grow"
    dir="auto"
    data-first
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
      {const [first, rest] = $derived(linesOf(player.name))}
      <li>
        <button
          type="button"
          class={{ painted: pressed }}
          aria-pressed={pressed}
          onclick={() => onpick(player)}
        >
          <span class="face"><Avatar {player} /></span>
          <span class="grow">
            <bdi class="name">{first}</bdi>
            <bdi class="name rest">{rest}</bdi>
          </span>
          {#if player.group && roster.shown.some(({ group }) => group !== player.group)}
            <bdi class="name badge group">{player.group}</bdi>
          {/if}
          {#if pressed}<span class="badge tick"><Icon name="tick" /></span>{/if}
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
    position: relative;
    gap: 0.3rem;
    width: 100%;
    height: 2.9rem;
    padding: 0 0.2rem 0 0.3rem;
    font-size: 1rem;
    text-align: start;
  }

  .face {
    display: flex;
    font-size: 1.2rem;
  }

  .name {
    display: block;
  }

  .rest {
    font-size: 0.85rem;
    font-weight: 450;
  }

  .badge {
    position: absolute;
    top: -0.4rem;
    padding-inline: 0.25rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--well);
    color: var(--ink);
    font-size: 0.72rem;
  }

  .group {
    right: 0.3rem;
    max-width: 5rem;
  }

  .tick {
    left: -0.2rem;
    display: flex;
    padding: 0.1rem;
    font-size: 0.85rem;
  }
</style>
