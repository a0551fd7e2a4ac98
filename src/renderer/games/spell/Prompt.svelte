<script lang="ts">
  import { settingsFor } from '../parts/options'
  import { untrack } from 'svelte'
  import { BLANK } from '#contract/progress'
  import Icon from '../../ui/art/Icon.svelte'
  import { t } from '../../state/text.svelte'
  import { say } from '../../state/voice.svelte'
  import type { ViewOf } from '../types'
  import { dictation, isAudible } from './remark'

  const PEEK_MS = { least: 2000, perLetter: 250 }
  /** How long a system may take to find its voices before the word is shown instead. */
  const PATIENCE_MS = 3500

  let { round, peeking = $bindable() }: { round: ViewOf<'spell'>; peeking: boolean } = $props()

  const word = $derived(round.say)
  const isExample = $derived(round.playerId === '')
  const audible = $derived(isAudible(round))
  const parts = $derived(round.clue?.split(BLANK) ?? [])

  function present(): void {
    if (audible) say(...dictation(round))
    else peeking = true
  }

  $effect(() => {
    // A round that is nobody’s is an example, and keeps quiet.
    if (word === undefined || isExample) return
    if (audible === undefined) {
      const waiting = setTimeout(present, PATIENCE_MS)
      return () => {
        clearTimeout(waiting)
        peeking = false
      }
    }
    // With the voice switched on, the word is read out with everything else.
    untrack(() => (audible && settingsFor('spell').voice) || present())
    return () => (peeking = false)
  })

  $effect(() => {
    if (!peeking || word === undefined) return
    const showing = setTimeout(
      () => (peeking = false),
      PEEK_MS.least + PEEK_MS.perLetter * word.length,
    )
    return () => clearTimeout(showing)
  })
</script>

<div class="prompt">
  {#if round.picture}<img
      class="word-picture"
      src={round.picture}
      alt={t('words.picture')}
      draggable="false"
    />{/if}
  {#if word !== undefined}
    {const label = $derived(t(audible ? 'voice.again' : 'spell.see-again'))}
    <button class="painted" aria-label={label} title={label} onclick={present}>
      <Icon name={audible ? 'ear' : 'eye'} />
    </button>
  {/if}
  {#if round.clue}
    <p dir="auto" class={{ long: round.clue.length > 110 }}>
      {#each parts as part, place (place)}{#if place > 0}<b class={{ blank: word }}>
            {round.secret}
          </b>{/if}{part}{/each}
    </p>
  {/if}
  <bdi class="unseen" role="status" lang={round.language}>{peeking ? word : ''}</bdi>
</div>

<style>
  .prompt {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
    max-width: 100%;
  }

  img {
    width: 5.6rem;
    padding: 0.4rem;
  }

  button {
    --paint: var(--blue);
    flex: none;
    width: 4rem;
    height: 4rem;
    padding: 0;
    border-radius: 50%;
    font-size: 1.7rem;
  }

  p {
    font-size: 1.5rem;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .long {
    font-size: 1rem;
  }

  .blank {
    display: inline-block;
    width: 3em;
    border-bottom: var(--stroke) solid;
  }
</style>
