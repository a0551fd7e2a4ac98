<script lang="ts" module>
  import type { PuzzleBoard } from '#contract/training'

  export function describePuzzle({
    tiles,
    keys,
    source = '',
    pictures = [],
  }: PuzzleBoard<'hangman'>): string[] {
    const misses = keys.filter(({ state }) => state === 'miss').map(({ label }) => label)
    return [
      source,
      t('letters.word', { tiles: describeTiles(tiles) }),
      misses.length > 0 ? t('ear.missed', { guesses: formatSeries(misses) }) : '',
      describeChoices(pictures.map(({ word }) => word)),
    ]
  }
</script>

<script lang="ts">
  import type { Tile } from '#contract/words'
  import { formatSeries, t } from '../../state/text.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Keyboard from '../../ui/Keyboard.svelte'
  import LetterCatcher from '../../ui/LetterCatcher.svelte'
  import Tiles, { describeTiles } from '../../ui/Tiles.svelte'
  import Pick, { describeChoices } from '../parts/Pick.svelte'
  import WordEntry from './WordEntry.svelte'
  import type { PuzzleProps } from '../types'

  let { board, reason, onanswer }: PuzzleProps<'hangman'> = $props()
  const { asks, keys, language, direction, source, lastLife, pictures } = $derived(board)

  // What the reasoning has pencilled in is drawn with a dashed line.
  const tiles = $derived(
    board.tiles.map((tile, at): Tile => {
      const glyph = reason?.known?.[at]
      return tile.glyph === null && glyph ? { glyph, state: 'missed' } : tile
    }),
  )
  const misses = $derived(keys.filter(({ state }) => state === 'miss'))
</script>

<div class="word">
  <Tiles {tiles} {language} {direction} />
  {#if source || misses.length > 0}
    <p class="row centred">
      {#if lastLife}<Icon name="heart" fill="var(--coral)" />{/if}
      {#if source}<bdi class="chip">{source}</bdi>{/if}
      {#if misses.length > 0}
        <span>
          {t('puzzle.word.misses')}
          <b lang={language}>{misses.map(({ label }) => label).join(' ')}</b>
        </span>
      {/if}
    </p>
  {/if}
</div>
{#if pictures}
  <div class={['pictures', { large: onanswer }]} lang={language}>
    <Pick
      items={pictures}
      pointed={reason?.rows}
      onpick={onanswer && (({ word }) => onanswer(word))}
    >
      {#snippet children({ word, address })}
        <img class="word-picture" src={address} alt={word} />
      {/snippet}
    </Pick>
  </div>
{:else if onanswer && asks === 'word'}
  <WordEntry {keys} {language} action={t('training.check')} onword={onanswer} />
{:else if onanswer}
  <div class="row centred"><LetterCatcher onletter={onanswer} /></div>
  <Keyboard {keys} {language} onpress={({ key }) => onanswer(key)} />
{/if}

<style>
  .word {
    --tile: 1.75em;
    --warning: var(--focus);
    display: grid;
    gap: 0.5em;
  }

  p {
    gap: 0.2em 0.8em;
    font-size: 0.9em;
  }

  b {
    font-family: var(--letter-face);
    word-spacing: 0.25em;
  }

  /* Two rows of three. */
  .pictures {
    --size: 3.4em;
    align-self: center;
    max-width: 17em;
  }

  .large {
    --size: 5em;
    max-width: 30em;
  }

  img {
    width: var(--size);
  }
</style>
