<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import type { Span } from '#contract/review'
  import type { Level } from '#contract/numbers'
  import Choice from '../../ui/Choice.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { bridge } from '../../state/app.svelte'
  import { levelOptions } from './options'
  import { formatNumber, sentences, t } from '../../state/text.svelte'

  interface Props {
    level: Level | 'custom'
    range: Span
    onlevel: (level: Level | 'custom') => void
    onrange: (range: Span) => void
  }
  let { level, range, onlevel, onrange }: Props = $props()
  let from = $state(untrack(() => formatNumber(range.min)))
  let to = $state(untrack(() => formatNumber(range.max)))
  let problem = $state('')
  let typed = $state.raw<Span>()
  let editing = $state(false)

  $effect(() => {
    void bridge.readRange(from, to).then((read) => {
      problem = read.ok ? '' : read.error.message
      typed = read.ok ? read.value : undefined
    })
  })

  function save(): void {
    if (typed && (typed.min !== range.min || typed.max !== range.max)) onrange(typed)
  }

  // On the way to 5,000 lie 5, 50 and 500, so a range is saved only once its fields are left.
  $effect(() => {
    if (typed && !editing) untrack(save)
  })
  onDestroy(save)

  function leave({ currentTarget, relatedTarget }: FocusEvent): void {
    const within = (currentTarget as Node).contains(relatedTarget as Node | null)
    if (!within && document.hasFocus()) editing = false
  }
</script>

<Choice
  legend={t('play.level')}
  options={[
    ...levelOptions(),
    { value: 'custom', label: t('level.custom'), detail: t('play.unranked') },
  ]}
  value={level}
  onchange={onlevel}
/>
{#if level === 'custom'}
  <div class="row" onfocusin={() => (editing = true)} onfocusout={leave}>
    <TextField label={t('numbers.from')} bind:value={from} />
    <TextField label={t('numbers.to')} bind:value={to} />
  </div>
  {#if problem}<p class="problem" role="alert">
      {sentences(problem, t('numbers.range-stays', range))}
    </p>{/if}
{/if}
