<script lang="ts">
  import { formatNumber, t } from '../../state/text.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import NumberEntry from '../parts/numbers/NumberEntry.svelte'
  import Pick from '../parts/Pick.svelte'
  import type { PuzzleProps } from '../types'

  let { board, reason, onanswer }: PuzzleProps<'guess-number'> = $props()
  const { range, rows, asks } = $derived(board)

  /** So few numbers are all on show, and need no typing. */
  const FEW = 10
  const size = $derived(range.max - range.min + 1)
</script>

<p>{t('puzzle.range', range)}</p>
<div class="rows">
  <Pick
    items={rows}
    pointed={reason?.rows}
    onpick={onanswer && asks === 'row' ? ({ guess }) => onanswer(String(guess)) : undefined}
    noKeys
  >
    {#snippet children({ guess, answer })}
      <span class={['arrow', answer]}><Icon name={answer === 'higher' ? 'up' : 'down'} /></span>
      {t(`puzzle.said-${answer}`, { guess })}
    {/snippet}
  </Pick>
</div>
{#if onanswer && asks === 'number'}
  {#if size <= FEW}
    <div class="few">
      <Pick
        items={Array.from({ length: size }, (_, at) => range.min + at)}
        onpick={(number) => onanswer(String(number))}
        noKeys
      >
        {#snippet children(number)}<b>{formatNumber(number)}</b>{/snippet}
      </Pick>
    </div>
  {:else}
    <NumberEntry {range} onguess={onanswer} />
  {/if}
{/if}

<style>
  p {
    text-align: center;
  }

  .rows {
    max-width: 38em;
    align-self: center;
    font-size: 1.1em;
  }

  .arrow {
    display: flex;
    padding: 0.1em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-paint);
  }

  .lower {
    background: var(--violet);
  }

  .few {
    font-size: 1.2em;
  }

  b {
    width: 1.1em;
    padding-block: 0.3em;
  }
</style>
