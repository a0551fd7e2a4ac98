<script lang="ts" module>
  import type { Tile } from '#contract/words'

  export function tilesOf(pattern: (string | null)[]): Tile[] {
    return pattern.map((letter) =>
      letter === null
        ? { glyph: null, state: 'blank' }
        : { glyph: letter.toUpperCase(), state: 'found' },
    )
  }
</script>

<script lang="ts">
  import type { Pile, WordStep } from '#contract/review'
  import { counted } from '#contract/wording'
  import Icon from '../art/Icon.svelte'
  import Tiles from '../components/Tiles.svelte'

  let { step }: { step: WordStep } = $props()

  const MOST_CARDS = 55
  const cardsBefore = $derived(Math.min(step.before.count, MOST_CARDS))
  // Rounded up, so that a pile with any word in it never looks empty.
  const cardsAfter = $derived(
    Math.ceil((cardsBefore * step.after.count) / Math.max(1, step.before.count)),
  )

  // Both piles share one scale, at which the bigger one fills its picture.
  const scale = $derived(Math.min(3, 10 / baseOf(cardsBefore)))

  function baseOf(cards: number): number {
    return Math.ceil((Math.sqrt(8 * cards + 1) - 1) / 2)
  }

  /** Rows of cards that shorten towards the top. */
  function heap(cards: number): { x: number; y: number }[] {
    const base = baseOf(cards)
    const rows = Array.from({ length: base }, (_, row) =>
      Array.from({ length: base - row }, (_, at) => ({
        x: 100 + (at - (base - row) / 2) * 19 * scale,
        y: 82 - (row + 1) * 8 * scale,
      })),
    )
    return rows.flat().slice(0, cards)
  }
</script>

{#snippet pile({ count, examples }: Pile, cards: number, paint: string, verb: string)}
  <figure>
    <svg class="drawing" viewBox="0 0 200 84" stroke-width="1" aria-hidden="true">
      <path d="M0 83h200" stroke="var(--line)" stroke-width="1.5" />
      {#each heap(cards) as { x, y }, index (index)}
        <rect {x} {y} width={18 * scale} height={7.5 * scale} rx="2" fill="var(--{paint})" />
      {/each}
    </svg>
    <figcaption>
      <strong>{counted(count, 'word')} {verb}</strong>
      <p class="soft">{examples.slice(0, 4).join(', ')}</p>
    </figcaption>
  </figure>
{/snippet}

<div style:--tile="1.7rem"><Tiles tiles={tilesOf(step.pattern)} /></div>
<div class="piles">
  {@render pile(step.before, cardsBefore, 'violet', 'fitted')}
  <p class="chip painted" style:--paint="var(--{step.hit ? 'teal' : 'coral'})">
    {step.guess.toUpperCase()}: {step.hit ? 'a hit' : 'a miss'}<Icon name="next" />
  </p>
  {@render pile(step.after, cardsAfter, 'teal', 'left')}
</div>

<style>
  .piles {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: start;
    gap: var(--gap);
    text-align: center;
  }

  .chip {
    align-self: center;
  }

  svg {
    height: 6.4rem;
    max-width: 100%;
    margin: 0 auto 0.2rem;
  }
</style>
