<script lang="ts">
  import type { HabitId, TrainingPuzzle } from '#contract/training'
  import { coachFor } from '../../games'
  import Speech from '../../ui/Speech.svelte'
  import { announce } from '../../state/messages.svelte'
  import { sentences, t } from '../../state/text.svelte'

  interface Props {
    puzzle: TrainingPuzzle
    habit?: HabitId
    /** Gives the reason if the guess is refused. */
    onguess: (text: string) => Promise<string | undefined>
  }
  let { puzzle, habit, onguess }: Props = $props()
  let refusal = $state<string>()

  const { position, own } = $derived(puzzle)
  const { Attempt } = $derived(coachFor(puzzle.mode))
  const detail = $derived(
    refusal ?? t(habit ? `habit.${habit}.tip` : own ? 'training.own' : 'training.fresh'),
  )
  const guess = async (text: string): Promise<boolean> =>
    (refusal = await onguess(text)) === undefined

  $effect(() => announce(sentences(t('training.ask'), detail)))
</script>

<section class="card stack grow">
  <Speech mood={refusal ? 'puzzled' : 'think'} size="4rem">
    <h2>{t('training.ask')}</h2>
    <p>{detail}</p>
  </Speech>
  <div class="stack grow position">
    <Attempt {position} onguess={guess} />
  </div>
</section>

<style>
  .position {
    justify-content: space-evenly;
  }

  /* There is more room here than in a review. */
  .position :global(.frame) {
    --tile: 2.4rem;
  }
</style>
