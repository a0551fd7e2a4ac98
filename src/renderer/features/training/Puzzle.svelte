<script lang="ts">
  import type { HabitId, TrainingPuzzle } from '#contract/training'
  import Icon from '../../ui/art/Icon.svelte'
  import NumberEntry from '../../ui/NumberEntry.svelte'
  import Speech from '../../ui/Speech.svelte'
  import Attempt from '../review/Attempt.svelte'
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
    {#if 'answers' in position}
      <div class="stack recall">
        <p class="centred">{t('training.recall', position.range)}</p>
        <ol class="row centred bare">
          {#each position.answers as { guess, answer }, at (at)}
            {const higher = $derived(answer === 'higher')}
            <li class="chip painted" style:--paint="var(--{higher ? 'gold' : 'violet'})">
              <Icon name={higher ? 'up' : 'down'} />{t(
                higher ? 'training.higher' : 'training.lower',
                { guess },
              )}
            </li>
          {/each}
        </ol>
      </div>
      <NumberEntry onguess={guess} />
    {:else}
      <Attempt step={position} onguess={guess} />
    {/if}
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

  .recall {
    font-size: 1.2rem;
  }

  li {
    font-size: 1.5rem;
  }
</style>
