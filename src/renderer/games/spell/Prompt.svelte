<script lang="ts">
  import { untrack } from 'svelte'
  import { BLANK } from '#contract/progress'
  import Icon from '../../ui/art/Icon.svelte'
  import { onIdleSpace } from '../../state/keys'
  import { t } from '../../state/text.svelte'
  import { say, sayOnRequest } from '../../state/voice.svelte'
  import { settingsFor } from '../parts/options'
  import type { ViewOf } from '../types'
  import { dictationOf, hearingOf } from './remark'

  interface Props {
    round: ViewOf<'spell'>
    hasAnswer: boolean
    /** For a computer that has no voice to say the word. */
    onshow: () => void
  }
  let { round, hasAnswer, onshow }: Props = $props()

  const word = $derived(round.say)
  const hearing = $derived(hearingOf(round))
  const isTest = $derived(round.test !== undefined)
  // In a test, one word's sentence could spell another.
  const clue = $derived(isTest ? undefined : round.clue)
  // A round that is nobody’s is an example, and keeps quiet.
  const isAsked = $derived(word !== undefined && round.playerId !== '')

  $effect(() => {
    // That there is no voice may come out only when an answer has been begun.
    if (isAsked && hearing === 'no-voice' && !isTest) untrack(() => hasAnswer || onshow())
  })

  // With the voice switched on, the word is read out with everything else.
  let isSaid = untrack(() => settingsFor('spell').voice && hearing !== 'muted')
  $effect(() => {
    if (!isAsked || hearing !== 'heard' || isSaid) return
    isSaid = true
    untrack(() => say(...dictationOf(round)))
  })

  function hear(): void {
    isSaid = true
    sayOnRequest(...dictationOf(round))
  }
</script>

<svelte:document onbeforeinput={onIdleSpace(() => hearing === 'heard' && hear())} />

<div class="prompt">
  {#if round.picture}<img
      class="word-picture"
      src={round.picture}
      alt={t('words.picture')}
      draggable="false"
    />{/if}
  {#if word !== undefined && hearing !== 'no-voice'}
    {const label = $derived(t(hearing === 'muted' ? 'spell.unmute' : 'voice.again'))}
    <button class="painted" aria-label={label} title={label} onclick={hear}>
      <Icon name="ear" />
    </button>
  {:else if word !== undefined && !isTest}
    {const label = $derived(t('word.see-again'))}
    <button class="painted" aria-label={label} title={label} onclick={onshow}>
      <Icon name="eye" />
    </button>
  {/if}
  {#if clue}
    <p dir="auto" class={{ long: clue.length > 110 }}>
      {#each clue.split(BLANK) as part, place (place)}{#if place > 0}<b class={{ blank: word }}>
            {round.secret}
          </b>{/if}{part}{/each}
    </p>
  {/if}
</div>

<style>
  .prompt {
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
