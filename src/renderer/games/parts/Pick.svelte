<script lang="ts" module>
  import { formatNumber, formatSeries, t } from '../../state/text.svelte'

  /** Each with the key that picks it. */
  export function describeChoices(names: string[]): string {
    const choices = formatSeries(names.map((name, at) => `${formatNumber(at + 1)} ${name}`))
    return choices && t('ear.choices', { choices })
  }
</script>

<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte'
  import Keys from './Keys.svelte'

  // A puzzle's rows or choices. They are buttons while one is to be picked, by click or by its number.

  interface Props {
    items: Item[]
    /** Those that the reasoning is about. */
    pointed?: number[]
    onpick?: (item: Item) => unknown
    /** For items that are numbers themselves. */
    noKeys?: boolean
    children: Snippet<[Item]>
  }
  let { items, pointed, onpick, noKeys = false, children }: Props = $props()

  const keys = $derived(
    onpick && !noKeys ? items.map((item, at) => [at + 1, () => onpick?.(item)]) : [],
  )
</script>

{#if keys.length > 0}<Keys label={t('ear.choice-keys')} actions={Object.fromEntries(keys)} />{/if}

<ul class="bare">
  {#each items as item, at (at)}
    <li class={{ pointed: pointed?.includes(at), faded: pointed && !pointed.includes(at) }}>
      {#if onpick}
        <button onclick={() => onpick(item)}>
          {#if !noKeys}<kbd aria-hidden="true">{at + 1}</kbd>{/if}
          {@render children(item)}
        </button>
      {:else}
        <div>{@render children(item)}</div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.45em;
  }

  div,
  button {
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-height: 0;
    padding: 0.3em 0.55em;
    border-radius: 0.6em;
    font-weight: 550;
  }

  div {
    border: 0.1em solid transparent;
    background: var(--well);
  }

  .pointed div {
    border-color: var(--focus);
    outline: 0.08em solid var(--focus);
  }

  .faded div {
    background: none;
    color: var(--soft-ink);
  }
</style>
