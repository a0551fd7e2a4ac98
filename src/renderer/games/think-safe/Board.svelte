<script lang="ts">
  import type { Refusal } from '#contract/result'
  import type { WordCheck } from '#contract/round'
  import { SAFES } from '#contract/safe'
  import Icon from '../../ui/art/Icon.svelte'
  import { bridge } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import Combination from '../parts/safe/Combination.svelte'
  import Keys from '../parts/Keys.svelte'
  import { readRows, tell } from '../parts/safe/words'
  import Rows from '../parts/safe/Rows.svelte'
  import Safe from '../parts/safe/Safe.svelte'
  import SafeStage from '../parts/safe/SafeStage.svelte'
  import Wheel from '../parts/safe/Wheel.svelte'
  import Windows from '../parts/safe/Windows.svelte'
  import type { BoardProps } from '../types'
  import UndoButton from '../parts/UndoButton.svelte'
  import CombinationDialog from './CombinationDialog.svelte'
  import Count from './Count.svelte'

  let { round, remark, play }: BoardProps<'think-safe'> = $props()

  const { id, level, history, status, question, secret } = $derived(round)
  const { places, par, repeats, symbols } = $derived(SAFES[level])
  /** The player's own note. It stays in the page, where the computer's strategy cannot see it. */
  let note = $state.raw({ roundId: '', text: '' })
  const noted = $derived(note.roundId === id ? note.text : '')
  const reading = readRows(() => round)
  let exact = $state<number>()
  let near = $state<number>()
  let dialog = $state<'note' | 'tell'>()
  let told = $state.raw<{ answers: string; check: WordCheck }>()
  const answers = $derived(JSON.stringify([id, history]))
  const check = $derived(status === 'lost' && told?.answers === answers ? told.check : undefined)
  const complete = $derived(exact === places || (exact !== undefined && near !== undefined))

  // The counts are cleared before the answer comes, so that the next can be typed at once.
  function answer(): void {
    if (!complete) return
    void play({ type: 'pegs', exact: exact ?? 0, near: near ?? 0 })
    exact = near = undefined
  }

  function undo(): void {
    exact = near = undefined
    void play({ type: 'undo' })
  }

  function type(count: number): void {
    if (exact === undefined || near !== undefined) [exact, near] = [count, undefined]
    else near = count
    tell(`${t(near === undefined ? 'safe.right-place' : 'safe.wrong-place')} ${count}`)
  }

  function erase(): void {
    if (near !== undefined) near = undefined
    else if (exact !== undefined) exact = undefined
    else undo()
  }

  async function keepNote(text: string): Promise<Refusal | null> {
    if (text !== '' && text.length < places)
      return { code: 'unfinished', message: t('safe.unfinished', { places }) }
    if (!repeats && new Set(text).size < text.length)
      return { code: 'doubled', message: t('safe.doubled') }
    note = { roundId: id, text }
    return null
  }

  async function tellSecret(text: string): Promise<Refusal | null> {
    const result = await bridge.tellWord(text)
    if (!result.ok) return result.error
    note = { roundId: id, text }
    told = { answers, check: result.value }
    tell(result.value.mismatches.join(' '))
    return null
  }

  const keys = $derived({
    ...Object.fromEntries(
      Array.from({ length: places + 1 }, (_, count) => [count, () => type(count)]),
    ),
    enter: answer,
    backspace: erase,
    ...reading.keys,
  })
</script>

<SafeStage
  {level}
  remark={check
    ? { ...remark, headline: t('think-safe.found-slip'), detail: check.mismatches[0] ?? '' }
    : remark}
>
  {#key id}
    <Safe {level} openedBy={status === 'won' ? String(secret) : undefined}>
      <Windows {level} text={String(question ?? history.at(-1)?.guess)} />
      {#if noted}
        <p class="note own">
          <span>{t('think-safe.yours')}</span><Combination {level} text={noted} />
        </p>
      {:else if history.length === 0 && repeats}
        <p class="note"><span>{t('safe.symbols')}</span><Combination {level} text={symbols} /></p>
      {:else}
        <span class="handle"><Wheel turns={history.length} /></span>
      {/if}
    </Safe>
  {/key}
  {#if status === 'playing'}
    <div class="stack answer" data-repeatable>
      <Keys label={t('think-safe.type')} actions={keys} />
      <Count
        label={t('safe.right-place')}
        mark="here"
        most={places}
        value={exact}
        onchange={(count) => (exact = count)}
      />
      <Count
        label={t('safe.wrong-place')}
        mark="elsewhere"
        most={places}
        value={near}
        onchange={(count) => (near = count)}
      />
    </div>
  {/if}

  {#snippet rows()}
    <Rows
      {level}
      {history}
      room={status === 'playing' ? par + 1 : 0}
      pointed={check?.rows ?? reading.pointed}
    />
  {/snippet}
</SafeStage>

<div class="row centred">
  {#if status === 'playing'}
    <button class="painted large" disabled={!complete} onclick={answer}>
      <Icon name="tick" />{t('play.give-answer')}<kbd aria-hidden="true">
        {t('play.enter-key')}
      </kbd>
    </button>
  {:else if status === 'lost'}
    <button class="painted" style:--paint="var(--teal)" onclick={() => (dialog = 'tell')}>
      <Icon name="lens" />{t('think-safe.find-slip')}
    </button>
  {/if}
  <UndoButton disabled={history.length === 0} onundo={undo} />
  {#if status === 'playing'}
    <button class="quiet" onclick={() => (dialog = 'note')}>
      <Icon name="pencil" />{t('think-safe.note')}
    </button>
  {/if}
</div>

{#if dialog === 'note'}
  <CombinationDialog
    title={t('think-safe.note')}
    detail={t('think-safe.note-detail')}
    action={t('result.save')}
    {level}
    first={noted}
    onsubmit={keepNote}
    onclose={() => (dialog = undefined)}
  />
{:else if dialog === 'tell'}
  <CombinationDialog
    title={t('think-safe.ask')}
    action={t('tell.send')}
    {level}
    first={noted}
    onsubmit={tellSecret}
    onclose={() => (dialog = undefined)}
  />
{/if}

<style>
  .answer {
    --space: 0.5rem;
    position: relative;
    padding-bottom: 0.3rem;
  }

  .handle {
    font-size: 5.5em;
  }

  .note {
    display: grid;
    justify-items: center;
    padding: 0.3em 0.8em 0.5em;
    border: 0.12em solid var(--on-paint);
    border-radius: 0.4em;
    background: #fff3b8;
  }

  .note > span:first-child {
    font-size: 1.2em;
  }

  .note :global([role='img']) {
    font-size: 2em;
  }

  /* Each symbol stands under its dial. */
  .own :global([role='img']) {
    gap: calc((var(--dial) + 0.35em) / 2.4 - 1em);
    font-size: 2.4em;
  }
</style>
