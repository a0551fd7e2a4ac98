<script lang="ts">
  import type { Snippet } from 'svelte'
  import { WORD_LENGTH, type FiveRow } from '#contract/five'
  import { formatNumber, t } from '../../../state/text.svelte'
  import Fitted from '../Fitted.svelte'
  import Tile from './Tile.svelte'
  import { describeRow } from './words'

  // The tries so far, which grow or shrink to fill the room that they are given.

  interface Props {
    language: string
    history: FiveRow[]
    /** Room is kept for this many. */
    room?: number
    /** Rows to look at, from 0. */
    pointed?: number[]
    /** The row after the last. */
    children?: Snippet
  }
  let { language, history, room = 0, pointed = [], children }: Props = $props()
  const count = $derived(Math.max(room, history.length + (children ? 1 : 0)))
</script>

<Fitted leastRem={count * 1.9}>
  <ol class="bare" style:--rows={count} aria-label={t('safe.rows')}>
    {#each { length: count }, at}
      {const row = $derived(history[at])}
      {const open = $derived(children && at === history.length)}
      {const found = $derived(row?.marks.every((mark) => mark === 'here'))}
      <li
        class={{ open, found, latest: at === history.length - 1, pointed: pointed.includes(at) }}
        aria-hidden={!row && !open}
      >
        <span class="number" aria-hidden="true">{formatNumber(at + 1)}</span>
        {#if row}
          <span class="unseen">{describeRow(row, at)}</span>
          {#each row.marks as mark, place (place)}
            <span class="place" lang={language} style:--at={place}>
              <Tile letter={row.guess.charAt(place)} {mark} />
            </span>
          {/each}
        {:else if open}
          {@render children?.()}
        {:else}
          {#each { length: WORD_LENGTH }}<Tile />{/each}
        {/if}
      </li>
    {/each}
  </ol>
</Fitted>

<style>
  ol {
    font-size: min(100cqh / var(--rows) / 1.2, 100cqw / 6.7, 4.6rem);
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.17em;
    height: 1.2em;
    padding-inline: 0.05em 0.2em;
    border-radius: 0.3em;
  }

  .open {
    background: color-mix(in srgb, var(--well) 70%, transparent);
  }

  .pointed {
    outline: calc(1.3 * var(--stroke)) solid var(--focus);
    outline-offset: calc(var(--stroke) / -2);
  }

  .number {
    width: 1em;
    color: var(--soft-ink);
    font-size: max(0.3em, 0.75rem);
    font-weight: 600;
    text-align: center;
  }

  .place {
    display: flex;
  }

  .latest .place {
    animation: settle 220ms calc(var(--at) * 45ms) backwards;
  }

  .latest.found .place {
    animation: hop 380ms calc(var(--at) * 60ms) ease-out;
  }

  @keyframes settle {
    from {
      scale: 0.75;
      rotate: -25deg;
    }
    65% {
      scale: 1.08;
    }
  }

  @keyframes hop {
    45% {
      translate: 0 -0.3em;
    }
  }
</style>
