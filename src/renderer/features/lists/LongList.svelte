<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte'
  import { DRAWN_ROWS, firstDrawn } from './long-list'

  interface Props {
    items: Item[]
    label: string
    row: Snippet<[Item, number]>
  }
  let { items, label, row }: Props = $props()
  let viewport: HTMLElement
  let scrolled = $state(0)

  const ROW_REM = 2.8
  const first = $derived(firstDrawn(scrolled, items.length))

  export function scrollToEnd(): void {
    viewport.scrollTop = viewport.scrollHeight
    scrolled = 1
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="viewport"
  role="group"
  aria-label={label}
  tabindex="0"
  bind:this={viewport}
  onscroll={() => (scrolled = viewport.scrollTop / viewport.scrollHeight)}
>
  <ul
    class="bare"
    style:height="{items.length * ROW_REM}rem"
    style:padding-top="{first * ROW_REM}rem"
  >
    {#each items.slice(first, first + DRAWN_ROWS) as item, offset (first + offset)}
      <li
        style:height="{ROW_REM}rem"
        aria-posinset={first + offset + 1}
        aria-setsize={items.length}
      >
        {@render row(item, first + offset)}
      </li>
    {/each}
  </ul>
</div>

<style>
  .viewport {
    flex: 1 0 9rem;
    overflow-y: auto;
    overflow-anchor: none;
    contain: strict;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--gap-s);
    padding-inline: 0.4rem;
  }
</style>
