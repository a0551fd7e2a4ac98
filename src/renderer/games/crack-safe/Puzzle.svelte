<script lang="ts">
  import { SAFES } from '#contract/safe'
  import { formatNumber, t } from '../../state/text.svelte'
  import DialRow from '../parts/safe/DialRow.svelte'
  import { Dials } from '../parts/safe/dials.svelte'
  import Legend from '../parts/safe/Legend.svelte'
  import Palette from '../parts/safe/Palette.svelte'
  import Peg from '../parts/safe/Peg.svelte'
  import Pegs from '../parts/safe/Pegs.svelte'
  import SafeSymbol from '../parts/safe/SafeSymbol.svelte'
  import { describeRow, readRows, spellOut } from '../parts/safe/words'
  import type { PuzzleProps } from '../types'

  let { board, reason, onanswer }: PuzzleProps<'crack-safe'> = $props()
  const { level, history, byPlace } = $derived(board)
  const { places, symbols } = $derived(SAFES[level])

  const dials = $derived(new Dials(places))
  const reading = readRows(() => board)
  const pointed = $derived(reason?.rows ?? reading.pointed)
  const submit = (): unknown => onanswer && dials.submit(onanswer)
</script>

<div class="safe">
  <div
    class={['rows', { beside: !onanswer }]}
    style:--rows={history.length}
    style:--places={places}
  >
    <ol class="bare" aria-label={t('safe.rows')}>
      {#each history as row, at (at)}
        <li class={{ pointed: pointed.includes(at) }}>
          <span class="unseen">{describeRow(level, row, at)}</span>
          <small aria-hidden="true">{formatNumber(at + 1)}</small>
          {#each row.guess as symbol, place (place)}
            {const mark = $derived(row.marks?.[place])}
            <span class="place">
              <SafeSymbol {level} {symbol} crossed={mark === 'absent'} />
              {#if mark && mark !== 'absent'}<span class="mark"><Peg {mark} /></span>{/if}
            </span>
          {/each}
          {#if !byPlace}<span class="pegs"><Pegs pegs={row} {places} /></span>{/if}
        </li>
      {/each}
    </ol>
  </div>
  {#if !onanswer}
    <!-- On paper nothing is crossed out, which is left to the pencil. -->
    <ol class="bare notes" aria-label={t('puzzle.safe.notes')}>
      {#each { length: places }, place (place)}
        {const left = $derived(reason?.known?.[place] ?? symbols)}
        <li class={{ settled: left.length === 1 }}>
          <span class="unseen">{spellOut(level, left)}</span>
          {#each symbols as symbol (symbol)}
            <SafeSymbol {level} {symbol} crossed={!left.includes(symbol)} />
          {/each}
        </li>
      {/each}
    </ol>
  {/if}
</div>
<Legend />
{#if onanswer}
  <div class="row centred dials">
    <DialRow {level} {dials} />
    <button class="painted large" onclick={submit}>{t('training.check')}</button>
  </div>
  <Palette {level} {dials} keys={{ enter: submit, ...reading.keys }} />
{/if}

<style>
  .safe {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8em;
  }

  .rows li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.15em;
    padding: 0.06em 0.2em;
    border-radius: 0.3em;
    font-size: min(2.2em, 7.6em / var(--rows));
    line-height: 1;
  }

  .beside li {
    font-size: min(5.6em / var(--places), 9em / var(--rows));
  }

  .pointed {
    background: var(--well);
    outline: 0.08em solid var(--focus);
  }

  small {
    min-width: 1.2em;
    color: var(--soft-ink);
    font-size: 0.55em;
  }

  .place {
    position: relative;
    display: flex;
  }

  .mark {
    position: absolute;
    right: -0.2em;
    bottom: -0.1em;
    display: flex;
    font-size: 0.45em;
  }

  .pegs {
    margin-left: 0.3em;
    font-size: 0.6em;
  }

  .notes {
    display: flex;
    gap: 0.2em;
    font-size: 1.2em;
  }

  .notes li {
    position: relative;
    display: grid;
    gap: 0.05em;
    padding: 0.12em;
    border: 0.08em solid var(--well);
    border-radius: 0.35em;
  }

  .notes .settled {
    border-color: var(--focus);
  }

  .dials {
    --dial: 2.3em;
    column-gap: var(--gap);
  }
</style>
