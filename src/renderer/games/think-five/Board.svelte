<script lang="ts">
  import { WORD_LENGTH } from '#contract/five'
  import type { Mark } from '#contract/marks'
  import Icon from '../../ui/art/Icon.svelte'
  import { announce } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import { narrate } from '../../state/voice.svelte'
  import FiveStage from '../parts/five/FiveStage.svelte'
  import Rows from '../parts/five/Rows.svelte'
  import Tile from '../parts/five/Tile.svelte'
  import { describeLetter, letterAloud, readRows, tellRow } from '../parts/five/words'
  import Keys from '../parts/Keys.svelte'
  import TellWord from '../parts/TellWord.svelte'
  import UndoButton from '../parts/UndoButton.svelte'
  import type { BoardProps } from '../types'

  let { round, remark, play }: BoardProps<'think-five'> = $props()

  const NEXT: Record<Mark, Mark> = { absent: 'here', here: 'elsewhere', elsewhere: 'absent' }
  const ROOM = 6

  const { id, language, history, status, expected } = $derived(round)
  const question = $derived(String(round.question ?? ''))
  const playing = $derived(status === 'playing')
  const turn = $derived([id, history.length, question].join())
  /** The marks that the player has set, or has just taken back. */
  let set = $state.raw<{ turn: string; marks: Mark[] }>()
  const marks = $derived(set?.turn === turn ? set.marks : expected)
  let slips = $state.raw<{ turn: string; rows: number[] }>()
  const reading = readRows(() => round)

  // A key that comes while the computer thinks is meant for its next word.
  let answered: Promise<unknown> | undefined
  function inTurn(act: () => unknown): void {
    const done = answered ? answered.then(act) : act()
    if (!(done instanceof Promise)) return
    answered = done
    void done.finally(() => answered === done && (answered = undefined))
  }

  function change(place: number): void {
    const [letter, mark] = [question.charAt(place), NEXT[marks[place] ?? 'absent']]
    set = { turn, marks: marks.with(place, mark) }
    announce(describeLetter(letter, mark))
    narrate(...letterAloud(letter, mark, language))
  }

  const answer = (): void => inTurn(() => playing && play({ type: 'marks', marks: [...marks] }))

  const undo = (): void =>
    inTurn(() => {
      const last = history.at(-1)
      if (!last) return
      set = { turn: [id, history.length - 1, last.guess].join(), marks: last.marks }
      return play({ type: 'undo' })
    })

  const keys = $derived({
    ...Object.fromEntries(
      Array.from({ length: WORD_LENGTH }, (_, at) => [
        at + 1,
        () => inTurn(() => playing && change(at)),
      ]),
    ),
    enter: answer,
    backspace: undo,
    ' ': () => tellRow({ guess: question, marks }, history.length, language),
    ...reading.keys,
  })
</script>

{#snippet asked()}
  {#each marks as mark, place (place)}
    {const letter = $derived(question.charAt(place))}
    <button
      aria-label={describeLetter(letter, mark)}
      data-repeatable
      onmousedown={(event) => event.preventDefault()}
      onclick={() => change(place)}
    >
      {#key mark}
        <span lang={language}><Tile {letter} mark={mark === 'absent' ? undefined : mark} /></span>
      {/key}
    </button>
  {/each}
{/snippet}

<FiveStage {remark} {language}>
  {#if playing}
    <Keys label={t('think-five.type')} actions={keys} />
    <p class="soft">{t('think-five.how')}</p>
  {:else if status === 'lost'}
    <TellWord oncheck={({ rows = [] }) => (slips = { turn, rows })} />
  {/if}
  {#snippet rows()}
    <Rows
      {language}
      {history}
      room={playing ? ROOM : 0}
      pointed={!playing && slips?.turn === turn ? slips.rows : reading.pointed}
      children={playing ? asked : undefined}
    />
  {/snippet}
</FiveStage>

<div class="row centred">
  {#if playing}
    <button class="painted large" onclick={answer}>
      <Icon name="tick" />{t('play.give-answer')}<kbd aria-hidden="true">
        {t('play.enter-key')}
      </kbd>
    </button>
  {/if}
  <UndoButton disabled={history.length === 0} onundo={undo} />
</div>

<style>
  button[data-repeatable],
  button[data-repeatable]:hover {
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
  }

  button[data-repeatable]:hover {
    scale: 1.06;
  }

  span {
    display: flex;
    animation: pop var(--quick);
  }
</style>
