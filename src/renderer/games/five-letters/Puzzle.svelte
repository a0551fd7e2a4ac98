<script lang="ts" module>
  import type { FivePuzzle } from '#contract/games/five-letters'

  export function describePuzzle(board: FivePuzzle): string[] {
    if ('history' in board) return board.history.map(describeRow)
    const rhymes = sentences(t('puzzle.five.one-of'), formatSeries(board.rhymes))
    return [rhymes, describeChoices(board.choices)]
  }
</script>

<script lang="ts">
  import { WORD_LENGTH } from '#contract/five'
  import { MARKS } from '#contract/marks'
  import { capitals } from '../../state/format'
  import { formatNumber, formatSeries, sentences, t } from '../../state/text.svelte'
  import Tile from '../parts/five/Tile.svelte'
  import { describeRow, readRows } from '../parts/five/words'
  import Pick, { describeChoices } from '../parts/Pick.svelte'
  import type { PuzzleProps } from '../types'
  import { Draft } from './draft.svelte'
  import DraftRow from './DraftRow.svelte'
  import Typing from './Typing.svelte'

  let { board, reason, onanswer }: PuzzleProps<'five-letters'> = $props()
  const { language } = $derived(board)
  const history = $derived('history' in board ? board.history : [])

  const draft = new Draft()
  const reading = readRows(() => ({ history, language }))
  const pointed = $derived(reason?.rows ?? reading.pointed)
</script>

{#if 'rhymes' in board}
  <p>{t('puzzle.five.one-of')}</p>
  <ul class="bare rhymes" lang={language}>
    {#each board.rhymes as word (word)}
      <li>
        <span class="unseen">{word}</span>
        {#each word as letter, place (place)}
          {const shared = $derived(board.rhymes.every((other) => other[place] === letter))}
          <Tile {letter} mark={shared ? 'here' : undefined} />
        {/each}
      </li>
    {/each}
  </ul>
  <div class="choices" lang={language}>
    <Pick items={board.choices} pointed={reason?.rows} onpick={onanswer}>
      {#snippet children(word)}<b>{capitals(word)}</b>{/snippet}
    </Pick>
  </div>
{:else}
  <div class="rows" style:--rows={history.length + 1}>
    <ol class="bare" lang={language}>
      {#each history as row, at (at)}
        <li class={{ pointed: pointed.includes(at) }}>
          <span class="unseen">{describeRow(row, at)}</span>
          <small aria-hidden="true">{formatNumber(at + 1)}</small>
          {#each row.marks as mark, place (place)}<Tile letter={row.guess[place]} {mark} />{/each}
        </li>
      {/each}
      <li>
        <small></small>
        {#if onanswer}
          <DraftRow {draft} {language} />
        {:else}
          {#each { length: WORD_LENGTH }, place (place)}
            <Tile letter={reason?.known?.[place]} />
          {/each}
        {/if}
      </li>
    </ol>
    <ul class="bare legend soft">
      {#each MARKS as mark (mark)}
        <li><span><Tile {mark} /></span>{t(`five.legend.${mark}`)}</li>
      {/each}
    </ul>
  </div>
  {#if onanswer}
    <Typing position={board} {draft} keys={reading.keys} onsubmit={() => draft.submit(onanswer)} />
  {/if}
{/if}

<style>
  p {
    text-align: center;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.08em;
    line-height: 1;
  }

  .rhymes {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25em 0.6em;
    font-size: 1.6em;
  }

  .choices {
    align-self: center;
    max-width: 26em;
  }

  b {
    font-family: var(--letter-face);
    text-transform: var(--letter-case, none);
  }

  .rows {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1em;
  }

  ol {
    font-size: min(2.1em, 9em / var(--rows));
  }

  ol li {
    padding: 0.06em;
    border-radius: 0.25em;
  }

  .pointed {
    outline: 0.05em solid var(--focus);
  }

  small {
    flex: none;
    width: 1em;
    color: var(--soft-ink);
    font-size: 0.4em;
  }

  .legend {
    display: grid;
    gap: 0.5em;
    max-width: 11em;
    font-size: 0.8em;
  }

  .legend span {
    display: flex;
    margin-right: 0.25em;
    font-size: 1.4em;
  }
</style>
