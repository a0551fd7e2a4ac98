<script lang="ts">
  import { t } from '../../state/text.svelte'
  import type { ViewOf } from '../types'
  import { lettersOf, placedLetters } from './answer'

  interface Props {
    round: ViewOf<'spell'>
    typed: string
    onpress: (letter: string) => void
  }
  let { round, typed, onpress }: Props = $props()
  const clicked = $state<number[]>([])

  const signs = $derived(round.pattern?.filter((sign) => sign !== null) ?? [])
  const letters = $derived([...(round.scrambled ?? []), ...signs])
  const placed = $derived(placedLetters(letters, typed, clicked))

  function press(letter: string, place: number): void {
    if (placed[place]) return
    clicked[lettersOf(typed).length] = place
    onpress(letter)
  }
</script>

<div
  class={['row centred', { many: letters.length > 10 }]}
  role="group"
  aria-label={t('spell.letters')}
  lang={round.language}
>
  {#each letters as letter, place (place)}
    <button
      class={{ painted: !placed[place] }}
      aria-disabled={placed[place]}
      style:rotate="{((place * 7) % 5) * 2 - 4}deg"
      onclick={() => press(letter, place)}
    >
      {letter === ' ' ? '␣' : letter}
    </button>
  {/each}
</div>

<style>
  div {
    align-content: center;
    min-height: 7.5rem;
    font-size: 2.6rem;
    gap: 0.25em;
  }

  .many {
    font-size: 1.8rem;
  }

  button {
    min-width: 1.55em;
    height: 1.75em;
    padding: 0;
    font: 700 1em / 1 var(--letter-face);
  }

  button[aria-disabled='true'] {
    border-style: dashed;
    background: none;
    box-shadow: none;
    color: transparent;
    cursor: default;
  }
</style>
