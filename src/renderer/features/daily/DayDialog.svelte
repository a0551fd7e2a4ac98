<script lang="ts">
  import type { DailyView } from '#contract/daily'
  import { gameFor } from '../../games'
  import { formatLanguage, formatPeriod } from '../../state/format'
  import Dialog from '../../ui/Dialog.svelte'
  import DailyResult from './DailyResult.svelte'

  let { daily, date, onclose }: { daily: DailyView; date: string; onclose: () => void } = $props()
  const results = $derived(daily.results.filter((result) => result.date === date))
</script>

<Dialog title={formatPeriod(date)} {onclose}>
  {#each results as result, at (at)}
    {const { mode, language } = $derived(result)}
    <!-- An English word has no language on its result, and nor has a number. -->
    {const hasTwin = $derived(results.some((other) => other !== result && other.mode === mode))}
    <section class="stack">
      <h3 class="row">
        {gameFor(mode).daily?.title}
        {#if language || hasTwin}<span class="chip">{formatLanguage(language ?? 'en')}</span>{/if}
      </h3>
      <DailyResult {result} today={daily.today} />
    </section>
  {/each}
</Dialog>

<style>
  section {
    gap: var(--gap-s);
    padding-top: var(--gap);
    border-top: 1px solid var(--line);
  }
</style>
