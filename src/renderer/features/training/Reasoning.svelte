<script lang="ts">
  import { untrack } from 'svelte'
  import type { Attachment } from 'svelte/attachments'
  import type { TrainingPuzzle, TrainingVerdict } from '#contract/training'
  import { puzzlesFor } from '../../games'
  import Icon from '../../ui/art/Icon.svelte'
  import Speech from '../../ui/Speech.svelte'
  import { takeFocus } from '../../state/keys'
  import { announce } from '../../state/messages.svelte'
  import { formatNumber, sentences, t } from '../../state/text.svelte'
  import { narrate } from '../../state/voice.svelte'

  // The verdict, and the way to the answer. After a wrong answer it comes one step at a time.

  interface Props {
    puzzle: TrainingPuzzle
    verdict: TrainingVerdict
    last: boolean
    onnext: () => void
  }
  let { puzzle, verdict, last, onnext }: Props = $props()
  const { right, flaw, label, reasoning } = $derived(verdict)
  const { Board } = $derived(puzzlesFor(puzzle.mode))

  const first = untrack(() => (right ? reasoning.length - 1 : 0))
  let reached = $state(first)
  let at = $state(first)
  const more = $derived(reached < reasoning.length - 1)

  const headline = $derived(t(right ? 'training.right' : 'training.wrong'))
  const answer = $derived(t('training.answer', { answer: label }))
  const textOf = (step: number): string => sentences(...(reasoning[step]?.sentences ?? []))

  function tell(...texts: (string | false | undefined)[]): void {
    const said = texts.filter((text) => typeof text === 'string')
    announce(...said)
    narrate(...said.map((text) => ({ text })))
  }

  function read(step: number): void {
    at = step
    reached = Math.max(reached, step)
    tell(textOf(step))
  }

  const keepInSight: Attachment = (element) => element.scrollIntoView({ block: 'nearest' })

  $effect(() => untrack(() => tell(headline, flaw, answer, !right && textOf(0))))
</script>

<section class="card stack grow">
  <Speech mood={right ? 'cheer' : 'think'} size="4rem">
    <div class="row">
      <h2>{headline}</h2>
      <p class="chip painted" style:--paint="var(--green)">{answer}</p>
    </div>
    {#if flaw}<p>{flaw}</p>{/if}
  </Speech>
  <div class="sides grow">
    <div class="stack board">
      <p class="soft centred">{puzzle.question}</p>
      <Board board={puzzle.position} reason={reasoning[at]} />
    </div>
    <div class="steps">
      <ol class="bare stack" aria-label={t('training.reasoning')}>
        {#each { length: reached + 1 }, step (step)}
          <li>
            <button
              class="quiet"
              aria-current={step === at}
              onclick={() => read(step)}
              {@attach step === at && keepInSight}
            >
              <b>{formatNumber(step + 1)}</b>
              <span>{textOf(step)}</span>
            </button>
          </li>
        {/each}
      </ol>
    </div>
  </div>
  <div class="row buttons">
    {#if more}
      <button class="painted" onclick={() => read(reached + 1)} {@attach takeFocus}>
        <Icon name="down" />{t('training.next-step')}
      </button>
    {/if}
    <button class={{ painted: !more }} onclick={onnext} {@attach !more && takeFocus}>
      {t(last ? 'training.results' : 'training.next')}<Icon name="next" />
    </button>
  </div>
</section>

<style>
  section {
    --space: 0.6rem;
  }

  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: var(--gap);
  }

  .board {
    --space: 0.8rem;
    justify-content: center;
    font-size: 1.1rem;
  }

  .soft {
    font-size: 1rem;
  }

  .steps {
    position: relative;
  }

  ol {
    --space: 0.15rem;
    position: absolute;
    inset: 0;
    justify-content: safe center;
    overflow: auto;
    padding: 0.4rem;
  }

  li button {
    justify-content: start;
    width: 100%;
    font-weight: 450;
    line-height: 1.2;
    text-align: left;
  }

  li button.quiet[aria-current='true'] {
    background: var(--well);
  }

  b {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.6rem;
    height: 1.6rem;
    border-radius: 50%;
    background: var(--blue);
    color: var(--on-paint);
    font-weight: 600;
  }

  .buttons {
    justify-content: end;
  }
</style>
