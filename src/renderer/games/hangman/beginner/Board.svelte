<script lang="ts">
  import Balloons from '../../../ui/art/Balloons.svelte'
  import Icon from '../../../ui/art/Icon.svelte'
  import Keyboard from '../../../ui/Keyboard.svelte'
  import LetterCatcher from '../../../ui/LetterCatcher.svelte'
  import Tiles from '../../../ui/Tiles.svelte'
  import { t } from '../../../state/text.svelte'
  import Bulb from '../../parts/Bulb.svelte'
  import Says from '../../parts/Says.svelte'
  import type { BoardProps } from '../../types'
  import { inCapitals } from './capitals'
  import Prompt from './Prompt.svelte'

  let { round, remark, play }: BoardProps<'hangman'> = $props()

  const playing = $derived(round.status === 'playing')
  const lives = $derived(round.maxLives ?? 0)
  const guess = (text: string): unknown => play({ type: 'guess', text })
</script>

<div class="stack grow" style:--letter-case={inCapitals() ? 'uppercase' : 'none'}>
  <section class="card stack grow" aria-label={t('play.board')}>
    <Says {remark} />
    <div class="scene grow">
      <div class="fit">
        <Balloons {lives} misses={lives - (round.lives ?? 0)} won={round.status === 'won'} />
      </div>
      <div class="fit">
        {#if round.picture}
          {#key round.status}
            <img
              class="word-picture"
              src={round.picture}
              alt={t('words.picture')}
              draggable="false"
            />
          {/key}
        {/if}
      </div>
      <div class="help">
        {#key round.id}
          {#if round.say}
            <Prompt word={round.say} language={round.language} guesses={round.guesses} />
          {/if}
        {/key}
        {#if playing && round.hintOnOffer}
          <Bulb onclick={() => play({ type: 'hint' })} />
        {:else if round.status === 'won'}
          <span class="star">
            {#if round.outcome?.sticker}
              <Icon name="star" fill="var(--gold)" />
            {:else}
              <Icon name="heart" fill="var(--coral)" />
            {/if}
          </span>
        {/if}
      </div>
    </div>
    <Tiles tiles={round.tiles} language={round.language} direction={round.direction} />
    {#if round.clue && !round.picture}<p class="soft" dir="auto">{round.clue}</p>{/if}
  </section>
  {#if playing}
    <div class="unseen"><LetterCatcher onletter={guess} /></div>
    <Keyboard
      large
      keys={round.keys}
      language={round.language}
      suggested={round.suggestion}
      onpress={({ key }) => guess(key)}
    />
  {/if}
</div>

<style>
  section {
    --space: 0.5rem;
    --tile: 3rem;
    /* Letters that were not found are shown, not marked wrong. */
    --warning: var(--ink);
    padding-block: 0.7rem 0.5rem;
  }

  .scene {
    display: grid;
    grid-template-columns: 1fr 1.2fr 1fr;
    min-height: 7rem;
  }

  .fit {
    position: relative;
  }

  .fit > :global(*) {
    position: absolute;
    inset: 0;
    max-width: 100%;
    height: 100%;
    margin: auto;
  }

  img {
    padding: 0.7rem;
    animation: pop var(--glide);
  }

  .help {
    display: grid;
    grid-auto-rows: 1fr;
    place-items: center;
    gap: var(--gap-s);
    min-width: 0;
  }

  /* The place of the next letter. */
  section :global(.tiles div:nth-child(1 of :has(.blank)) :nth-child(1 of .blank)) {
    border-color: var(--ink);
    background: color-mix(in srgb, var(--gold), transparent 45%);
  }

  .star {
    display: flex;
    color: var(--shadow);
    font-size: 6rem;
    animation: pop var(--glide);
  }

  .star :global(svg) {
    stroke-width: 0.8;
  }

  p {
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
