<script lang="ts">
  import type { HabitId, TrainingPuzzle } from '#contract/training'
  import { puzzlesFor } from '../../games'
  import HearAgain from '../../games/parts/HearAgain.svelte'
  import Speech from '../../ui/Speech.svelte'
  import { app } from '../../state/app.svelte'
  import { onIdleSpace } from '../../state/keys'
  import { announce } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import { narrate } from '../../state/voice.svelte'

  interface Props {
    puzzle: TrainingPuzzle
    habit?: HabitId
    /** Gives the reason if the answer is refused. */
    onanswer: (text: string) => Promise<string | undefined>
  }
  let { puzzle, habit, onanswer }: Props = $props()
  let refusal = $state<string>()

  const { question, position: board, own, steps } = $derived(puzzle)
  const { Board, describe, aloud } = $derived(puzzlesFor(puzzle.mode))
  const detail = $derived(refusal ?? (own ? t('training.own') : habit && t(`habit.${habit}.tip`)))
  const lines = $derived([{ text: question }, ...(aloud?.(board) ?? [])])
  const answer = async (text: string): Promise<boolean> =>
    (refusal = await onanswer(text)) === undefined

  const tell = (): void => announce(question, ...describe(board), !refusal && detail)
  function sayAgain(): void {
    tell()
    narrate(...lines)
  }

  $effect(() => (refusal ? announce(refusal) : tell()))
  $effect(() => narrate(...(refusal ? [{ text: refusal }] : lines)))
</script>

<svelte:document onbeforeinput={onIdleSpace(sayAgain)} />

<section class="card stack grow">
  <Speech mood={refusal ? 'puzzled' : 'think'} size="4rem">
    <div class="asking">
      <div class="grow">
        <h2>{question}</h2>
        {#if detail}<p class={{ problem: refusal }}>{detail}</p>{/if}
      </div>
      {#if app.settings.voice}<HearAgain {lines} />{/if}
      <p class="chip painted">{t('training.steps', { steps })}</p>
    </div>
  </Speech>
  <div class="stack grow board">
    <Board {board} onanswer={answer} />
  </div>
</section>

<style>
  section {
    --space: 0.5rem;
  }

  .asking {
    display: flex;
    align-items: center;
    gap: var(--gap-s);
  }

  .chip {
    --paint: var(--blue);
    flex: none;
    font-size: 0.95rem;
  }

  .board {
    --space: 0.4rem;
    justify-content: space-evenly;
    font-size: 1.3rem;
  }
</style>
