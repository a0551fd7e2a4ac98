<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte'
  import Keyboard from '../../ui/Keyboard.svelte'
  import Speech from '../../ui/Speech.svelte'
  import { capitals } from '../../state/format'
  import { t } from '../../state/text.svelte'
  import { letterLine, narrate, stopInsisting } from '../../state/voice.svelte'
  import type { BoardProps } from '../types'
  import { slotsOf } from './answer'
  import AnswerField from './AnswerField.svelte'
  import Letters from './Letters.svelte'
  import ListPlace from './ListPlace.svelte'
  import Prompt from './Prompt.svelte'
  import { hearingOf } from './remark'
  import Scrambled from './Scrambled.svelte'
  import Slip from './Slip.svelte'
  import Stars from './Stars.svelte'
  import TestMarks from './TestMarks.svelte'

  const PEEK_MS = { least: 2000, perLetter: 250 }

  let { round, remark, play }: BoardProps<'spell'> = $props()

  const playing = $derived(round.status === 'playing')
  const copying = $derived(round.model !== undefined)
  const word = $derived([round.id, round.test?.answered].join())
  const question = $derived([round.id, round.guesses, round.step, copying].join())
  // Each new question starts with nothing typed, and with the word hidden.
  let typed: string = $derived(question && '')
  let peekingAt = $state('')
  let shifted = $state(false)

  const peeking = $derived(peekingAt === question)
  const hearing = $derived(hearingOf(round))
  const hasAnswer = $derived(typed.trim() !== '')
  const hasCapitals = $derived(round.keys.some(({ key }) => /\p{Ll}/u.test(key)))
  const keys = $derived(
    round.keys.map((key) => ({ ...key, label: key.key === ' ' ? '␣' : cased(key.key) })),
  )
  const manner = $derived.by(() => {
    if (round.test && hearing === 'no-voice') return t('spelling-test.read-aloud')
    if (peeking || hearing === 'no-voice') return t('spell.look')
    return t(hearing === 'muted' ? 'spell.muted' : 'spell.listen')
  })

  function cased(key: string): string {
    return shifted ? capitals(key, round.language) : key
  }

  function write(text: string): void {
    const added = text.startsWith(typed) && text.slice(typed.length)
    stopInsisting()
    if (added) narrate(letterLine(added, round.language))
    typed = text
    peekingAt = ''
    shifted = false
  }

  /** The answer then starts afresh, so that it cannot be copied a letter at a time. */
  async function show(): Promise<void> {
    const noVoice = hearing === 'no-voice'
    if (round.cue !== 'shown' && (await play({ type: 'show', noVoice }))) return
    typed = ''
    peekingAt = question
  }

  $effect(() => {
    if (!peeking) return
    const time = PEEK_MS.least + PEEK_MS.perLetter * (round.say?.length ?? 0)
    const showing = setTimeout(() => (peekingAt = ''), time)
    return () => clearTimeout(showing)
  })

  // In a test, an answer that was sent twice would also be marked against the next word.
  let isSending = false
  async function send(move: Parameters<typeof play>[0]): Promise<void> {
    if (isSending) return
    isSending = true
    await play(move)
    isSending = false
  }

  function check(): void {
    if (hasAnswer) void send({ type: 'guess', text: typed })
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
    {#if !round.test}<Stars {round} />{/if}
  </div>
  {#if round.test?.marks}
    <TestMarks {round} marks={round.test.marks} />
  {:else}
    <div class="stack centred grow work">
      {#if copying}
        <Slip {round} />
      {:else}
        {#key word}<Prompt {round} {hasAnswer} onshow={show} />{/key}
      {/if}
      {#if playing}
        <AnswerField value={typed} language={round.language} oninput={write} onenter={check}>
          {#if peeking}
            <Letters {round} slots={slotsOf(round.say ?? '')} look="peek" />
          {:else}
            <Letters {round} slots={slotsOf(typed, round.pattern)} look="answer" />
          {/if}
          <bdi class="unseen" role="status" lang={round.language}>{peeking ? round.say : ''}</bdi>
        </AnswerField>
      {:else}
        <Letters {round} slots={slotsOf(String(round.secret))} look="done" />
      {/if}
    </div>
  {/if}
</section>

{#if playing}
  <div class="actions">
    <div>
      {#if round.test}
        <button class="quiet" onclick={() => send({ type: 'give-up' })}>
          {t('spelling-test.skip')}
        </button>
      {:else if round.hintOnOffer}
        <button class="quiet" onclick={() => play({ type: 'hint' })}>
          <Icon name="bulb" />{t('play.hint')}
        </button>
        {#if hearing !== 'no-voice'}
          <button class="quiet" onclick={show}><Icon name="eye" />{t('spell.show')}</button>
        {/if}
      {/if}
    </div>
    <button class={['check', { painted: hasAnswer }]} aria-disabled={!hasAnswer} onclick={check}>
      {#if round.test}
        <Icon name="next" />{t('spelling-test.next')}
      {:else}
        <Icon name="tick" />{t('spell.check')}
      {/if}
    </button>
    <div class="editing">
      {#if hasCapitals && !round.scrambled}
        <button
          class={{ painted: shifted }}
          aria-label={t('spell.shift')}
          title={t('spell.shift')}
          aria-pressed={shifted}
          data-repeatable
          onclick={() => (shifted = !shifted)}
        >
          <Icon name="shift" />
        </button>
      {/if}
      <button
        aria-label={t('play.erase')}
        data-repeatable
        onclick={() => write([...typed].slice(0, -1).join(''))}
      >
        <Icon name="erase" />
      </button>
    </div>
  </div>
  {#if round.scrambled}
    <Scrambled {round} {typed} onpress={(letter) => write(typed + letter)} />
  {:else}
    <Keyboard
      {keys}
      language={round.language}
      repeatable
      onpress={({ key }) => write(typed + cased(key))}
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

  .actions > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--gap-s);
  }

  .editing {
    justify-content: end;
  }

  .editing button {
    width: 4.5rem;
    font-size: 1.3rem;
  }
</style>
