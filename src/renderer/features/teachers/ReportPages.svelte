<script lang="ts">
  import type { ListReport, Period } from '#contract/progress'
  import { formatSeries } from '../../state/text.svelte'
  import ReportGrid from './ReportGrid.svelte'
  import ReportKey from './ReportKey.svelte'
  import { describePeriod } from './ReportPeriod.svelte'

  /** So many letters fit across a page that lies on its side, with room for each cell's sign. */
  const LETTERS_ACROSS = 160
  const LETTERS_FOR_SIGN = 4

  let { report, period, group }: { report: ListReport; period: Period; group: string } = $props()

  const pages = $derived.by(() => {
    const { words } = report
    const longest = Math.min(16, Math.max(...words.map(({ word }) => word.length)))
    const count = Math.ceil(
      words.length / Math.floor(LETTERS_ACROSS / (longest + LETTERS_FOR_SIGN)),
    )
    const across = Math.ceil(words.length / count)
    return Array.from({ length: count }, (_, at) => ({ from: at * across, to: (at + 1) * across }))
  })
</script>

<div class="printed">
  {#each pages as page (page.from)}
    <section>
      <header>
        <h2><bdi>{report.name}</bdi></h2>
        <p>{formatSeries([group || false, describePeriod(period)])}</p>
        <ReportKey {report} />
      </header>
      <ReportGrid {report} {page} />
    </section>
  {/each}
</div>

<style>
  section {
    margin-bottom: var(--gap-l);
    break-inside: avoid;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--gap);
    margin-bottom: var(--gap-s);
  }

  p {
    flex: 1;
  }

  @media screen {
    .printed {
      display: none;
    }
  }
</style>
