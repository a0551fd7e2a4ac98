<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity'
  import { MASTERIES, type ListReport, type ReportCell } from '#contract/progress'
  import Icon from '../../ui/art/Icon.svelte'
  import { drawGradually } from '../../ui/later.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'
  import { CAVEATS, SIGNS } from './ReportKey.svelte'
  import Score from './Score.svelte'

  const SCREENFUL = 6
  const SHOWN_MISSPELLINGS = 2

  /** On paper, a grid has some of the columns and all that is in them. */
  let { report, page }: { report: ListReport; page?: { from: number; to: number } } = $props()
  const drawn = drawGradually(SCREENFUL, () => report.players.length)
  const opened = new SvelteSet<ReportCell>()

  const labels = $derived(Object.fromEntries(MASTERIES.map((id) => [id, t(`report.${id}`)])))
  const hasTests = $derived(!page?.from && report.players.some(({ tests }) => tests.length > 0))
  const columns = <T,>(all: T[]): T[] => all.slice(page?.from, page?.to)
  const shownIn = (cell: ReportCell): string[] =>
    cell.misspellings.slice(0, page || opened.has(cell) ? undefined : SHOWN_MISSPELLINGS)
</script>

{#snippet share(count: number, total: number)}
  <small>
    <span role="img" aria-label={labels.mastered}>{SIGNS.mastered}</span>
    {t('report.share', { count, total })}
  </small>
{/snippet}

<table class={{ page }}>
  <thead>
    <tr>
      <th scope="col">{t('report.column.pupil')}</th>
      {#if hasTests}<th scope="col" class="tests">{t('spelling-test.tests')}</th>{/if}
      {#each columns(report.words) as { word, mastered }, place (place)}
        <th scope="col">
          <bdi lang={report.language}>{word}</bdi>{@render share(mastered, report.players.length)}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each report.players.slice(0, page ? undefined : drawn.count) as pupil (pupil.playerId)}
      <tr>
        <th scope="row">
          <div>
            {#if page}
              <bdi>{pupil.name}</bdi>
            {:else}
              <button
                title={t('report.pupil.title')}
                onclick={() => visit({ name: 'pupil-report', playerId: pupil.playerId })}
              >
                <bdi>{pupil.name}</bdi>
              </button>
            {/if}
            {@render share(pupil.mastered, report.words.length + report.omitted)}
          </div>
        </th>
        {#if hasTests}
          <td>
            {#each pupil.tests as score (score)}<Score {score} />{/each}
          </td>
        {/if}
        {#each columns(pupil.words) as cell (cell)}
          <td class={cell.mastery}>
            <b role="img" aria-label={labels[cell.mastery]}>{SIGNS[cell.mastery]}</b>
            {#each CAVEATS.filter(({ applies }) => applies(cell)) as { id, icon } (id)}
              <span role="img" aria-label={t(`report.${id}`)}><Icon name={icon} /></span>
            {/each}
            {#if cell.misspellings.length > 0}
              {const shown = $derived(shownIn(cell))}
              <bdi lang={report.language}>{shown.join('\n')}</bdi>
              {#if shown.length < cell.misspellings.length}
                <button onclick={() => opened.add(cell)}>
                  {t('report.more', { count: cell.misspellings.length - shown.length })}
                </button>
              {/if}
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: separate;
    border-spacing: 0;
    /* A larger window shows more of the class, and not larger type. */
    font-size: min(0.95rem, 17px);
    line-height: 1.2;
    print-color-adjust: exact;
  }

  th,
  td {
    padding: 0.25em 0.5em;
    border: solid var(--well);
    border-width: 0 1px 1px 0;
  }

  th {
    background: var(--card);
    color: var(--ink);
    font-size: 1em;
    font-weight: 600;
  }

  table:not(.page) {
    th {
      position: sticky;
    }

    thead th {
      top: 0;
      z-index: 1;
    }

    th:first-child {
      left: 0;
    }

    thead th:first-child {
      z-index: 2;
    }

    :is(th, td) > bdi {
      width: max-content;
      max-width: 11.5em;
    }
  }

  thead th {
    border-bottom-color: var(--line);
    vertical-align: bottom;
  }

  th:first-child {
    width: 11.5em;
    border-right-color: var(--line);
  }

  th div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--gap-s);
    min-width: 13em;
  }

  small {
    display: block;
    color: var(--soft-ink);
    font-weight: 400;
    white-space: nowrap;
  }

  bdi {
    display: inline-block;
    overflow-wrap: anywhere;
  }

  button bdi {
    display: inline;
  }

  td {
    white-space: nowrap;
  }

  td > * {
    vertical-align: middle;
  }

  td span {
    display: inline-flex;
  }

  td bdi {
    white-space: pre-line;
  }

  button {
    display: block;
    min-height: 1.7em;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    font-size: inherit;
    font-weight: inherit;
    text-align: start;
    text-decoration: underline;
  }

  .mastered {
    background: color-mix(in srgb, var(--green) 28%, transparent);
  }

  .right-so-far {
    background: color-mix(in srgb, var(--green) 10%, transparent);
  }

  .shaky {
    background: color-mix(in srgb, var(--gold) 28%, transparent);
  }

  .not-tried {
    color: var(--soft-ink);
  }

  .page {
    --card: white;
    --well: #bbb;
    table-layout: fixed;
    font-size: 8pt;

    tr {
      break-inside: avoid;
    }

    th,
    td {
      padding: 0.8pt 3pt;
      white-space: normal;
    }

    th:first-child {
      width: 15em;
    }

    .tests {
      width: 13em;
    }

    th div {
      min-width: 0;
    }
  }
</style>
