<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import type { Level } from '#contract/numbers'
  import type { Range } from '#contract/range'
  import Choice from '../../../ui/Choice.svelte'
  import { levelOptions } from './words'
  import RangeFields from './RangeFields.svelte'
  import { t } from '../../../state/text.svelte'

  interface Props {
    level: Level | 'custom'
    range: Range
    onlevel: (level: Level | 'custom') => void
    onrange: (range: Range) => void
  }
  let { level, range, onlevel, onrange }: Props = $props()
  let typed = $state.raw<Range>()
  let editing = $state(false)

  function save(): void {
    if (typed && JSON.stringify(typed) !== JSON.stringify(range)) onrange(typed)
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
  <div class="stack" onfocusin={() => (editing = true)} onfocusout={leave}>
    <RangeFields
      initial={range}
      fallback={range}
      onread={(read) => (typed = read)}
      onchoose={onrange}
    />
  </div>
{/if}

<style>
  .stack {
    --space: 0.6rem;
  }
</style>
