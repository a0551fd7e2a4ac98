<script lang="ts" module>
  import type { Tile } from '#contract/words'
  import { t } from '../state/text.svelte'

  /** The word as a screen reader should say it. */
  export function describeTiles(tiles: Tile[]): string {
    return tiles
      .map(({ glyph }) => (glyph === ' ' ? t('letters.space') : (glyph ?? t('letters.blank'))))
      .join(', ')
  }
</script>

<script lang="ts">
  interface Props {
    tiles: Tile[]
    language?: string
    direction?: 'ltr' | 'rtl'
  }
  let { tiles, language = 'en', direction = 'ltr' }: Props = $props()

  const words = $derived(
    tiles.reduce<Tile[][]>(
      (words, tile) => {
        if (tile.glyph === ' ') words.push([])
        else words.at(-1)?.push(tile)
        return words
      },
      [[]],
    ),
  )
  // Long words shrink to fit one line, and long phrases to fit three.
  const across = $derived(Math.max(tiles.length / 2.4, ...words.map((word) => word.length)))
</script>

<div class="frame">
  <div
    class="tiles"
    role="img"
    aria-label={t('letters.word', { tiles: describeTiles(tiles) })}
    lang={language}
    dir={direction}
    style:--across={Math.min(across, 26)}
  >
    {#each words as word, index (index)}
      <div>
        {#each word as { glyph, state }, place (place)}
          <span class={state}>{glyph}</span>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .frame {
    width: 100%;
    container-type: inline-size;
  }

  .tiles,
  .tiles div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .tiles {
    gap: 0.3em 1.3em;
    font: 700 min(var(--tile, 2.7rem), 100cqw / var(--across) / 1.52) / 1.5 var(--letter-face);
    text-transform: var(--letter-case, none);
  }

  .tiles div {
    gap: 0.14em;
  }

  span {
    width: 1.35em;
    height: 1.65em;
    border: max(0.055em, 1px) solid var(--shadow);
    border-radius: 0.25em;
    color: var(--on-paint);
    text-align: center;
  }

  .blank {
    border-color: transparent;
    border-bottom: 0.13em solid var(--ink);
    border-radius: 0.25em 0.25em 0.08em 0.08em;
    background: var(--well);
  }

  .given {
    width: auto;
    min-width: 0.5em;
    border-color: transparent;
    color: var(--ink);
  }

  .found,
  .missed {
    background: var(--teal);
    animation: turn 260ms ease-out;
  }

  .missed {
    border: max(0.07em, 1px) dashed var(--warning);
    background: none;
    color: var(--warning);
  }

  @keyframes turn {
    from {
      rotate: x 70deg;
    }
  }
</style>
