<script lang="ts">
  import type { TestScore } from '#contract/progress'
  import { formatDate } from '../../state/format'
  import { formatSeries, t } from '../../state/text.svelte'

  let { score }: { score: TestScore } = $props()
  const { right, size, at, notes } = $derived(score)
</script>

<p>
  <strong>
    {right === undefined
      ? t('spelling-test.unfinished')
      : t('report.share', { count: right, total: size })}
  </strong>
  <span>· {formatDate(at)}</span>
  {#if notes.length > 0}<em>{formatSeries(notes)}</em>{/if}
</p>

<style>
  span {
    color: var(--soft-ink);
    white-space: nowrap;
  }

  em {
    display: block;
    font-size: 0.9em;
    white-space: normal;
  }
</style>
