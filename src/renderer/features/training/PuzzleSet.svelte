<script lang="ts">
  import type { HabitId, TrainingPuzzle, TrainingVerdict } from '#contract/training'
  import Confetti from '../../ui/art/Confetti.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Speech from '../../ui/Speech.svelte'
  import { coachFor } from '../../games'
  import Verdict from '../review/Verdict.svelte'
  import { bridge } from '../../state/app.svelte'
  import { takeFocus } from '../../state/keys'
  import { playTune } from '../../state/sound'
  import { t } from '../../state/text.svelte'
  import Puzzle from './Puzzle.svelte'

  interface Props {
    puzzles: TrainingPuzzle[]
    habit?: HabitId
    onagain: () => void
    onleave: () => void
  }
  let { puzzles, habit, onagain, onleave }: Props = $props()
  let verdicts = $state.raw<TrainingVerdict[]>([])
  let at = $state(0)

  const [puzzle, verdict, total] = $derived([puzzles[at], verdicts[at], puzzles.length])
  const right = $derived(verdicts.filter((each) => each.right).length)

  async function guess(text: string): Promise<string | undefined> {
    const asked = at
    const answer = await bridge.answerTraining(asked, text)
    if (!answer.ok) return answer.error.message
    // Of two quick keys, the first counts.
    if (verdicts.length > asked) return undefined
    verdicts = [...verdicts, answer.value]
    playTune(answer.value.right ? 'hit' : 'miss')
    return undefined
  }
</script>

<Screen title={t('training.title')} onback={onleave}>
  {#snippet extras()}
    <div
      class="row marks"
      role="img"
      aria-label={t('training.progress', { number: Math.min(at + 1, total), total })}
    >
      {#each { length: total }, place (place)}
        {const mark = $derived(verdicts[place])}
        <span
          class={{ now: place === at }}
          style:background={mark && `var(--${mark.right ? 'green' : 'coral'})`}
        >
          {#if mark}<Icon name={mark.right ? 'tick' : 'cross'} />{/if}
        </span>
      {/each}
    </div>
  {/snippet}

  {#if puzzle && verdict}
    {const coach = $derived(coachFor(puzzle.mode))}
    <Verdict
      {coach}
      step={verdict.step}
      headline={t(verdict.right ? 'training.right' : 'training.wrong', {
        guess: coach.guessLabel(verdict.step),
      })}
      showBest
    >
      <button class="painted" onclick={() => at++} {@attach takeFocus}>
        {t('training.next')}<Icon name="next" />
      </button>
    </Verdict>
  {:else if puzzle}
    {#key at}<Puzzle {puzzle} {habit} onguess={guess} />{/key}
  {:else}
    <section class="card stack centred grow">
      <Speech mood="cheer" size="7rem">
        <h2>{t('training.score', { right, total })}</h2>
        <p>{t(right === total ? 'training.perfect' : 'training.done')}</p>
      </Speech>
      <div class="row centred">
        <button class="painted large" onclick={onagain} {@attach takeFocus}>
          {t('training.again')}
        </button>
        <button class="large" onclick={onleave}>{t('training.finish')}</button>
      </div>
    </section>
    {#if right === total}<Confetti />{/if}
  {/if}
</Screen>

<style>
  .marks {
    gap: 0.25rem;
  }

  span {
    display: grid;
    place-items: center;
    width: 1.7rem;
    height: 1.7rem;
    border: var(--stroke) solid transparent;
    border-radius: 50%;
    background: var(--well);
    color: var(--on-paint);
    font-size: 0.9rem;
  }

  .now {
    border-color: var(--ink);
  }
</style>
