<script lang="ts">
  import { untrack } from 'svelte'
  import { endsOf, type Range } from '#contract/range'
  import TextField from '../../../ui/TextField.svelte'
  import { bridge } from '../../../state/app.svelte'
  import { formatAt } from '../../../state/format'
  import { sentences, t } from '../../../state/text.svelte'

  interface Props {
    /** What the fields start with. */
    initial: Range
    /** The range that holds while the fields make none. */
    fallback?: Range
    /** After each change, with nothing if the fields make no range. */
    onread: (range?: Range) => void
    /** After that, if the change was the choice of a ready-made range. */
    onchoose?: (range: Range) => void
  }
  let { initial, fallback, onread, onchoose }: Props = $props()

  const READY_MADE = [
    { id: 'negatives', min: -10, max: 10, step: undefined },
    { id: 'tenths', min: 0, max: 10, step: { numerator: 1, denominator: 10, written: 'decimal' } },
    {
      id: 'hundredths',
      min: 0,
      max: 100,
      step: { numerator: 1, denominator: 100, written: 'decimal' },
    },
    {
      id: 'quarters',
      min: 0,
      max: 12,
      step: { numerator: 1, denominator: 4, written: 'fraction' },
    },
    { id: 'eighths', min: 1, max: 8, step: { numerator: 1, denominator: 8, written: 'fraction' } },
  ] as const

  const textsOf = (range: Range): Record<'from' | 'to' | 'step', string> => ({
    from: formatAt(range, range.min),
    to: formatAt(range, range.max),
    step: range.step ? formatAt(range, 1) : '',
  })
  let range = $state.raw(untrack(() => initial))
  let texts = $state(untrack(() => textsOf(initial)))
  let problem = $state('')
  /** Until a step is typed, it follows from the ends. */
  let isStepTyped = false

  async function edit(field: keyof typeof texts, text: string): Promise<void> {
    texts[field] = text
    if (field === 'step') isStepTyped = true
    if (!isStepTyped) texts.step = ''
    const read = await bridge.readRange(texts.from, texts.to, texts.step)
    problem = read.ok ? '' : read.error.message
    if (read.ok) range = read.value
    onread(read.ok ? read.value : undefined)
  }

  function choose({ min, max, step }: Range): void {
    range = { min, max, ...(step && { step }) }
    texts = textsOf(range)
    problem = ''
    isStepTyped = false
    onread(range)
    onchoose?.(range)
  }
</script>

<div class="row ready" role="group" aria-label={t('range.ready-made')}>
  {#each READY_MADE as choice (choice.id)}
    <button type="button" onclick={() => choose(choice)}>{t(`range.${choice.id}`)}</button>
  {/each}
</div>
<div class="fields">
  <TextField
    numeric
    label={t('numbers.from')}
    bind:value={() => texts.from, (text) => edit('from', text)}
  />
  <TextField
    numeric
    label={t('numbers.to')}
    bind:value={() => texts.to, (text) => edit('to', text)}
  />
  <TextField
    numeric
    label={t('numbers.step')}
    placeholder={formatAt(range, 1)}
    bind:value={() => texts.step, (text) => edit('step', text)}
  />
</div>
{#if problem}
  <p class="problem" role="alert">
    {sentences(problem, fallback && t('numbers.range-stays', endsOf(fallback)))}
  </p>
{/if}

<style>
  .ready {
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  .ready button {
    padding-inline: 0.8rem;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: end;
    gap: var(--gap-s);
  }
</style>
