<script lang="ts">
  import type { Tile } from '#contract/words'
  import { announce } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import Keys from '../parts/Keys.svelte'

  interface Props {
    tiles: Tile[]
    letter: string
    marked: number[]
    onconfirm: () => void
    /** More keys, by their names in lower case. */
    keys: Record<string, () => unknown>
  }
  let { tiles, letter, marked = $bindable(), onconfirm, keys }: Props = $props()
  /** Where the arrows have led for this letter, and whether nothing has been done there yet. */
  let cursor: { place: number; isFresh: boolean } | undefined = $derived((void letter, undefined))

  const isOpen = (place: number): boolean => tiles[place]?.state === 'blank'

  function nameOf(place: number): string {
    const letter = tiles[place]?.glyph
    return letter
      ? t('think-word.place-holds', { place: place + 1, letter })
      : t('think-word.place', { place: place + 1 })
  }

  function tell(place: number): void {
    const id = marked.includes(place) ? 'ear.marked' : 'ear.unmarked'
    announce(isOpen(place) ? t(id, { place: place + 1 }) : nameOf(place))
  }

  function toggle(place: number): void {
    if (cursor) cursor = { place, isFresh: false }
    if (!isOpen(place)) return
    marked = marked.includes(place) ? marked.filter((other) => other !== place) : [...marked, place]
  }

  function toggleByKey(place: number): void {
    if (!tiles[place]) return
    toggle(place)
    tell(place)
  }

  function move(by: number): void {
    const from = cursor?.place ?? marked.at(-1) ?? (by > 0 ? -1 : 0)
    cursor = { place: (from + by + tiles.length) % tiles.length, isFresh: true }
    tell(cursor.place)
  }

  /** On a place that was just reached, Enter marks it. To send the others without it would be a slip. */
  function enter(): void {
    if (cursor?.isFresh && isOpen(cursor.place) && !marked.includes(cursor.place)) {
      toggleByKey(cursor.place)
    } else onconfirm()
  }

  const actions = $derived.by(() => {
    const at = cursor
    return {
      ...Object.fromEntries(
        [...'1234567890'].map((digit, place) => [digit, () => toggleByKey(place)]),
      ),
      arrowleft: () => move(-1),
      arrowright: () => move(1),
      ' ': at && (() => toggleByKey(at.place)),
      enter,
      ...keys,
    }
  })
</script>

<Keys label={t('ear.word-keys')} {actions} />

<div class="row centred" role="group" aria-label={t('think-word.places')}>
  {#each tiles as { glyph }, place (place)}
    {const chosen = $derived(marked.includes(place))}
    <button
      class={{
        painted: chosen || glyph,
        known: glyph,
        small: tiles.length > 9,
        pointed: cursor?.place === place,
      }}
      aria-label={nameOf(place)}
      data-letter={glyph ?? (chosen ? letter : '')}
      aria-pressed={chosen}
      aria-disabled={glyph !== null}
      onclick={() => toggle(place)}
    >
      <small>{place + 1}</small>
    </button>
  {/each}
</div>

<style>
  div {
    gap: 0.5rem 0.3rem;
  }

  button {
    position: relative;
    width: 1.5em;
    height: 2.1em;
    padding: 0 0 0.4em;
    font: 700 2.5rem/1 var(--letter-face);
    text-transform: var(--letter-case);
  }

  /* Drawn, so that the only text is the number, which the button's name holds too. */
  button::before {
    content: attr(data-letter);
  }

  .small {
    font-size: 1.9rem;
  }

  .pointed {
    outline: 0.2rem solid var(--focus);
    outline-offset: 0.15rem;
  }

  .known {
    --paint: var(--teal);
    box-shadow: none;
    cursor: default;
    animation: pop 200ms;
  }

  small {
    position: absolute;
    bottom: 0.2rem;
    font: 500 0.8rem/1 var(--face);
  }
</style>
