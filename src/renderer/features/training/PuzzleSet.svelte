<script lang="ts">
  import { HABITS, type Focus, type TrainingPuzzle, type TrainingVerdict } from '#contract/training'
  import Confetti from '../../ui/art/Confetti.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Speech from '../../ui/Speech.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { takeFocus } from '../../state/keys'
  import { playTune } from '../../state/sound'
  import { formatNumber, t } from '../../state/text.svelte'
  import Marks from './Marks.svelte'
  import Puzzle from './Puzzle.svelte'
  import Reasoning from './Reasoning.svelte'

  interface Props {
    puzzles: TrainingPuzzle[]
    focus?: Focus
    /** The puzzle rating before this set. */
    before?: number
    onagain: (rating?: number) => void
    onleave: () => void
  }
  let { puzzles, focus, before, onagain, onleave }: Props = $props()
  let verdicts = $state.raw<TrainingVerdict[]>([])
  let at = $state(0)

  const [puzzle, verdict, total] = $derived([puzzles[at], verdicts[at], puzzles.length])
  const right = $derived(verdicts.filter((each) => each.right).length)
  const rating = $derived(verdicts.at(-1)?.rating)
  const habit = $derived(HABITS.find((id) => id === focus))

  async function answer(text: string): Promise<string | undefined> {
    const asked = at
    const judged = await bridge.answerTraining(asked, text)
    if (!judged.ok) return judged.error.message
    // Of two quick keys, the first counts.
    if (verdicts.length > asked) return undefined
    verdicts = [...verdicts, judged.value]
    playTune(judged.value.right ? 'hit' : 'miss')
    return undefined
  }
</script>

<Screen title={t('training.title')} onback={onleave}>
  {#snippet extras()}
    <Marks
      marks={puzzles.map((_, place) => verdicts[place]?.right)}
      label={t('training.progress', { number: Math.min(at + 1, total), total })}
      now={at}
    />
  {/snippet}

  {#if puzzle && verdict}
    <Reasoning {puzzle} {verdict} last={at === total - 1} onnext={() => at++} />
  {:else if puzzle}
    {#key at}<Puzzle {puzzle} {habit} onanswer={answer} />{/key}
  {:else}
    <section class="card stack centred grow">
      <Speech mood={2 * right >= total ? 'cheer' : 'happy'} size="7rem">
        <h2>{t('training.score', { right, total })}</h2>
        <p>{t(right === total ? 'training.perfect' : 'training.done')}</p>
      </Speech>
      {#if rating && !app.settings.beginner}
        <p class="row centred rating">
          {t('training.rating')}
          <strong>{formatNumber(rating)}</strong>
          {#if before}
            <span class={['chip', { painted: rating > before }]} style:--paint="var(--green)">
              {formatNumber(rating - before, { signDisplay: 'always' })}
            </span>
          {/if}
        </p>
      {/if}
      <div class="row centred">
        <button class="painted large" onclick={() => onagain(rating)} {@attach takeFocus}>
          {t('training.again')}
        </button>
        <button class="large" onclick={onleave}>{t('training.finish')}</button>
      </div>
    </section>
    {#if right === total}<Confetti />{/if}
  {/if}
</Screen>

<style>
  .rating {
    font-size: 1.2rem;
  }

  strong {
    font-size: 2rem;
  }
</style>
