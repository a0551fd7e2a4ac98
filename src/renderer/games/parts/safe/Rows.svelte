<script lang="ts">
  import { SAFES, type SafeLevel, type SafeRow } from '#contract/safe'
  import { formatNumber, t } from '../../../state/text.svelte'
  import Fitted from '../Fitted.svelte'
  import Peg from './Peg.svelte'
  import Pegs from './Pegs.svelte'
  import SafeSymbol from './SafeSymbol.svelte'
  import { describeRow } from './words'

  // The tries so far, which grow or shrink to fill the room that they are given.

  interface Props {
    level: SafeLevel
    history: SafeRow[]
    /** Room is kept for this many. */
    room?: number
    crossed?: string
    /** Rows to look at, from 0. */
    pointed?: number[]
    /** The last row is the one under review. */
    lastApart?: boolean
  }
  let { level, history, room = 0, crossed = '', pointed = [], lastApart = false }: Props = $props()
  const { places } = $derived(SAFES[level])
  const count = $derived(Math.max(room, history.length))
</script>

<Fitted leastRem={count * 1.45}>
  <ol class="bare" style:--rows={count} style:--places={places} aria-label={t('safe.rows')}>
    {#each { length: count }, at}
      {const row = $derived(history[at])}
      {const latest = $derived(at === history.length - 1)}
      <li
        class={{ made: row, latest, apart: latest && lastApart, pointed: pointed.includes(at) }}
        aria-hidden={!row}
      >
        <span class="number" aria-hidden="true">{formatNumber(at + 1)}</span>
        {#if row}
          <span class="unseen">{describeRow(level, row, at)}</span>
          {#each row.guess as symbol, place (place)}
            {const mark = $derived(row.marks?.[place])}
            <span class={['place', mark]} style:--at={place}>
              <SafeSymbol
                {level}
                {symbol}
                crossed={mark === 'absent' || crossed.includes(symbol)}
              />
              {#if mark && mark !== 'absent'}<span class="mark"><Peg {mark} /></span>{/if}
            </span>
          {/each}
          <span class="answer"><Pegs pegs={row} {places} /></span>
        {:else}
          {#each { length: places }}<span class="place empty"></span>{/each}
        {/if}
      </li>
    {/each}
  </ol>
</Fitted>

<style>
  ol {
    display: flex;
    flex-direction: column;
    gap: 0.1em;
    align-self: start;
    min-width: calc(var(--places) * 1.86em + 1.2em);
    font-size: min(100cqh / var(--rows) / 1.36, 100cqw / (var(--places) * 1.86 + 1.3), 2.8rem);
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.16em;
    height: 1.26em;
    padding-inline: 0.1em 0.2em;
    border-radius: 0.35em;
  }

  .made {
    background: color-mix(in srgb, var(--well) 60%, transparent);
  }

  .apart {
    outline: var(--stroke) dashed var(--line);
    outline-offset: calc(var(--stroke) / -2);
  }

  .pointed {
    outline: calc(1.3 * var(--stroke)) solid var(--focus);
    outline-offset: calc(var(--stroke) / -2);
  }

  .number {
    width: 1.4em;
    color: var(--soft-ink);
    font-size: max(0.42em, 0.75rem);
    font-weight: 600;
    text-align: center;
  }

  .place {
    position: relative;
    flex: none;
    width: 1em;
    height: 1em;
  }

  .empty {
    background: radial-gradient(circle, var(--well) 0.2em, transparent 0.22em);
  }

  .mark {
    position: absolute;
    right: -0.3em;
    bottom: -0.2em;
    font-size: 0.55em;
  }

  .answer {
    margin-left: auto;
    font-size: 0.64em;
  }

  .latest .mark,
  .latest .answer :global(.pegs > *) {
    animation: pop 240ms calc(var(--at) * 70ms) backwards;
  }
</style>
