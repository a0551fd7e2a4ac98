<script lang="ts">
  import type { Answer } from '#contract/numbers'
  import { numeralAt } from '#contract/range'
  import Icon from '../../ui/art/Icon.svelte'
  import Keys from '../parts/Keys.svelte'
  import NumberStage from '../parts/numbers/NumberStage.svelte'
  import type { BoardProps } from '../types'
  import UndoButton from '../parts/UndoButton.svelte'
  import { t } from '../../state/text.svelte'

  let { round, remark, play }: BoardProps<'think-number'> = $props()

  const ANSWERS = [
    { answer: 'higher', icon: 'up', paint: 'gold' },
    { answer: 'lower', icon: 'down', paint: 'violet' },
    { answer: 'correct', icon: 'tick', paint: 'green' },
  ] as const

  const playing = $derived(round.status === 'playing')
  const asked = $derived(round.questionAt ?? 0)
  function answering(answer: Answer): () => unknown {
    return () => play({ type: 'answer', answer })
  }
  const undo = (): unknown => play({ type: 'undo' })
  const keys = {
    1: answering('higher'),
    2: answering('lower'),
    3: answering('correct'),
    arrowup: answering('higher'),
    arrowdown: answering('lower'),
    arrowright: answering('correct'),
    backspace: () => round.guesses > 0 && undo(),
  }
</script>

<NumberStage
  {round}
  {remark}
  pin={{
    value: asked,
    label: t('think-number.pin', { number: numeralAt(round.range, asked) }),
    paint: 'blue',
  }}
/>
{#if playing}
  <Keys label={t('ear.number-keys')} actions={keys} />
  <div class="answers">
    {#each ANSWERS as { answer, icon, paint }, index (answer)}
      <button class="painted large" style:--paint="var(--{paint})" onclick={answering(answer)}>
        <span><Icon name={icon} /></span>{t(`think-number.${answer}`)}<kbd aria-hidden="true">
          {index + 1}
        </kbd>
      </button>
    {/each}
  </div>
{/if}
<div class="row centred">
  <UndoButton disabled={round.guesses === 0} onundo={undo} />
</div>

<style>
  .answers {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--gap);
  }

  button {
    flex-direction: column;
    gap: 0.3rem;
    padding: 0.8rem 0.5rem;
    border-radius: var(--round-l);
  }

  span {
    display: flex;
    font-size: 2.2rem;
  }
</style>
