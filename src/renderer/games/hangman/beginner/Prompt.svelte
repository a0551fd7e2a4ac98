<script lang="ts">
  import { untrack } from 'svelte'
  import Icon from '../../../ui/art/Icon.svelte'
  import { t } from '../../../state/text.svelte'
  import { hasVoice, isMuted, say, wordLine } from '../../../state/voice.svelte'
  import { settingsFor } from '../../parts/options'

  /** It is made afresh for each round. */
  let { word, language, guesses }: { word: string; language: string; guesses: number } = $props()

  /** Undefined while the system is being asked for its voices. */
  const audible = $derived(!isMuted() && hasVoice(language))
  /** Without a voice, the word is on show until the next key: look, cover and build. */
  let shownAt = $state(0)
  const label = $derived(t(audible ? 'voice.again' : 'word.see-again'))

  function present(): void {
    if (audible) say(wordLine(word, language))
    else shownAt = guesses
  }

  $effect(() => {
    // With the voice switched on, the robot says the word with everything else.
    if (audible) untrack(() => settingsFor('hangman').voice || present())
  })
</script>

{#if !audible && shownAt === guesses}
  <p
    class={{ waiting: audible === undefined }}
    lang={language}
    dir="auto"
    role="status"
    style:--letters={word.length}
  >
    {word}
  </p>
{:else}
  <button class="painted" aria-label={label} title={label} onclick={present}>
    <Icon name={audible ? 'ear' : 'eye'} />
  </button>
{/if}

<style>
  button {
    --paint: var(--blue);
    width: 2em;
    height: 2em;
    padding: 0;
    border-radius: 50%;
    font-size: 2.3em;
  }

  p {
    max-width: 100%;
    padding: 0.1rem 0.7rem;
    border: var(--stroke) solid var(--shadow);
    border-radius: var(--round);
    background: var(--cream);
    color: var(--on-paint);
    font: 700 clamp(1rem, 15rem / var(--letters), 2.8rem) / 1.4 var(--letter-face);
    text-transform: var(--letter-case);
    overflow-wrap: anywhere;
    rotate: 3deg;
  }

  /* Most systems have named their voices by then. */
  .waiting {
    animation: wait 1.5s step-end;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
