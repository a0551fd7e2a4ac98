<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte'
  import Keyboard from '../../ui/Keyboard.svelte'
  import Speech from '../../ui/Speech.svelte'
  import { t } from '../../state/text.svelte'
  import { narrate, letterLine } from '../../state/voice.svelte'
  import type { BoardProps } from '../types'
  import { slotsOf } from './answer'
  import AnswerField from './AnswerField.svelte'
  import Letters from './Letters.svelte'
  import ListPlace from './ListPlace.svelte'
  import Prompt from './Prompt.svelte'
  import { isAudible } from './remark'
  import Scrambled from './Scrambled.svelte'
  import Slip from './Slip.svelte'
  import Stars from './Stars.svelte'

  let { round, remark, play }: BoardProps<'spell'> = $props()

  const playing = $derived(round.status === 'playing')
  const copying = $derived(round.model !== undefined)
  const question = $derived([round.id, round.guesses, round.step, copying].join())
  // Each new question starts with nothing typed.
  let typed: string = $derived(question && '')
  let peeking = $state(false)

  const slots = $derived(slotsOf(typed, round.pattern))
  const isComplete = $derived(typed.trim() !== '' && slots.every(({ kind }) => kind !== 'empty'))
  const manner = $derived(
    peeking || isAudible(round) === false ? t('spell.look') : t('spell.listen'),
  )

  function write(text: string): void {
    const added = text.startsWith(typed) && text.slice(typed.length)
    if (added) narrate(letterLine(added, round.language))
    typed = text
    peeking = false
  }

  function check(): void {
    if (isComplete) void play({ type: 'guess', text: slots.map(({ letter }) => letter).join('') })
  }
</script>

<section class="card stack grow" aria-label={t('play.board')}>
  <ListPlace {round} />
  <div class="row says">
    <div class="grow">
      <Speech mood={remark.mood} size="4rem">
        <h2>{remark.headline}</h2>
        <p>{remark.detail || manner}</p>
      </Speech>
    </div>
    <Stars {round} />
  </div>
  <div class="stack centred grow work">
    {#if copying}
      <Slip {round} />
    {:else}
      {#key round.id}<Prompt {round} bind:peeking />{/key}
    {/if}
    {#if playing}
      <AnswerField value={typed} language={round.language} oninput={write} onenter={check}>
        {#if peeking && !copying}
          <Letters {round} slots={slotsOf(round.say ?? '')} look="peek" />
        {:else}
          <Letters {round} {slots} look="answer" />
        {/if}
      </AnswerField>
    {:else}
      <Letters {round} slots={slotsOf(String(round.secret))} look="done" />
    {/if}
  </div>
</section>

{#if playing}
  <div class="actions">
    <div>
      {#if round.hintOnOffer}
        <button class="quiet" onclick={() => play({ type: 'hint' })}>
          <Icon name="bulb" />{t('play.hint')}
        </button>
      {/if}
    </div>
    <button class={['check', { painted: isComplete }]} aria-disabled={!isComplete} onclick={check}>
      <Icon name="tick" />{t('spell.check')}
    </button>
    <button
      class="erase"
      aria-label={t('play.erase')}
      data-repeatable
      onclick={() => write([...typed].slice(0, -1).join(''))}
    >
      <Icon name="erase" />
    </button>
  </div>
  {#if round.scrambled}
    <Scrambled {round} {typed} onpress={(letter) => write(typed + letter)} />
  {:else}
    <Keyboard
      keys={round.keys.map((key) => (key.key === ' ' ? { ...key, label: '␣' } : key))}
      language={round.language}
      repeatable
      onpress={({ key }) => write(typed + key)}
    />
  {/if}
{/if}

<style>
  section {
    --space: 0.4rem;
    padding-block: 0.45rem;
  }

  .says {
    flex-wrap: nowrap;
    gap: var(--gap);
  }

  .work {
    --space: 0.5rem;
    justify-content: space-evenly;
  }

  .actions {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: var(--gap);
    align-items: center;
    margin-block: -0.4rem -0.2rem;
  }

  /* Accented letters may give a typewriter's layout a fourth row. */
  .actions + :global(.keyboard:has(> :nth-child(4))) {
    --height: 2.1rem;
    gap: 0.35rem;
  }

  .check {
    min-width: 11rem;
    font-size: 1.2rem;
  }

  .check[aria-disabled='true'] {
    box-shadow: none;
    color: var(--soft-ink);
  }

  .erase {
    justify-self: end;
    width: 4.5rem;
    font-size: 1.3rem;
  }
</style>
