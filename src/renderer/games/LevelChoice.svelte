<script lang="ts">
  import { untrack } from 'svelte'
  import type { Span } from '#contract/review'
  import type { Level } from '#contract/numbers'
  import Choice from '../components/Choice.svelte'
  import TextField from '../components/TextField.svelte'
  import { bridge } from '../state/app.svelte'
  import { levelOptions } from './levels'
  import { formatNumber, sentences, t } from '../state/text.svelte'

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

  $effect(() => {
    void bridge.readRange(from, to).then((read) => {
      problem = read.ok ? '' : read.error.message
      if (read.ok && (read.value.min !== range.min || read.value.max !== range.max))
        onrange(read.value)
    })
  })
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
  <div class="row">
    <TextField label={t('numbers.from')} bind:value={from} />
    <TextField label={t('numbers.to')} bind:value={to} />
  </div>
  {#if problem}<p class="problem" role="alert">
      {sentences(problem, t('numbers.range-stays', range))}
    </p>{/if}
{/if}
