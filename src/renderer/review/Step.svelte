<script lang="ts">
  import type { Refusal } from '#contract/result'
  import type { NumberStep, WordStep } from '#contract/review'
  import Icon from '../art/Icon.svelte'
  import Speech from '../components/Speech.svelte'
  import { bridge } from '../state/app.svelte'
  import { announce } from '../state/messages.svelte'
  import { showGuess } from './guesses'
  import Meter from './Meter.svelte'
  import NumberPicture from './NumberPicture.svelte'
  import Retry from './Retry.svelte'
  import WordPicture from './WordPicture.svelte'

  interface Props {
    roundId: string
    index: number
    step: NumberStep | WordStep
    earlier: (NumberStep | WordStep)[]
  }
  let { roundId, index, step, earlier }: Props = $props()
  let retrying = $state(false)
  let retried = $state.raw<NumberStep | WordStep>()
  let asked = $state(false)

  const shown = $derived(retried ?? step)
  const bestShown = $derived(asked || !step.mistake || retried !== undefined)
  const best = $derived(
    shown.skill === 100 ? 'That is a best guess.' : `A best guess was ${showGuess(shown.best)}.`,
  )
  const headline = $derived(
    `${retried ? 'Your new try' : `Guess ${index + 1}`}: ${showGuess(shown.guess)}`,
  )

  $effect(() => announce(`${headline}. ${shown.advice} ${bestShown ? best : ''}`))

  async function retry(text: string): Promise<Refusal | null> {
    const graded = await bridge.retryMove(roundId, index, text)
    if (graded.ok) retried = graded.value
    return graded.ok ? null : graded.error
  }
</script>

<section class="card stack grow">
  <Speech mood={shown.mistake ? 'think' : shown.skill === 100 ? 'cheer' : 'happy'} size="5rem">
    <h2>{headline}</h2>
    <p class="advice">{shown.advice}</p>
  </Speech>
  {#if 'pattern' in shown}
    <WordPicture step={shown} />
  {:else}
    <NumberPicture step={shown} showBest={bestShown} />
  {/if}
  <div class="row verdict">
    <Meter label="Skill" value={shown.skill} paint="teal" />
    <Meter label="Luck" value={shown.luck} paint="gold" />
    <span class="grow"></span>
    {#if bestShown}<p class="chip painted" style:--paint="var(--green)">
        <Icon name="star" />{best}
      </p>{/if}
    {#if step.mistake}
      <button class={{ painted: !bestShown }} onclick={() => (retrying = true)}>
        <Icon name="undo" />Try this move again
      </button>
    {/if}
    {#if !bestShown}<button onclick={() => (asked = true)}>Show the best</button>{/if}
  </div>
</section>

{#if retrying}
  <Retry {step} {earlier} onretry={retry} onclose={() => (retrying = false)} />
{/if}

<style>
  section {
    --space: 0.6rem;
    justify-content: space-between;
  }

  .advice {
    font-size: 1.15rem;
  }

  .verdict {
    column-gap: var(--gap);
    min-height: 2.7rem;
  }
</style>
