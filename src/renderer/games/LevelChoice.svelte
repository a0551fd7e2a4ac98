<script lang="ts">
  import { untrack } from 'svelte'
  import type { Span } from '#contract/review'
  import type { Level } from '#contract/numbers'
  import { formatNumber, formatSpan } from '#contract/wording'
  import Choice from '../components/Choice.svelte'
  import TextField from '../components/TextField.svelte'
  import { bridge } from '../state/app.svelte'
  import { levelOptions } from './levels'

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
      if (read.ok && formatSpan(read.value) !== formatSpan(range)) onrange(read.value)
    })
  })
</script>

<Choice
  legend="Level"
  options={[...levelOptions(), { value: 'custom', label: 'Custom', detail: 'Unranked' }]}
  value={level}
  onchange={onlevel}
/>
{#if level === 'custom'}
  <div class="row">
    <TextField label="From" bind:value={from} />
    <TextField label="To" bind:value={to} />
  </div>
  {#if problem}<p class="problem" role="alert">
      {problem} For now it stays {formatSpan(range)}.
    </p>{/if}
{/if}
