<script lang="ts">
  import type { Worksheets } from '#contract/paper'
  import { t } from '../../state/text.svelte'
  import Sheet from './Sheet.svelte'

  let { sheets }: { sheets: Worksheets } = $props()

  // Long words need longer lines, and so get fewer.
  const long = $derived(sheets.words.some(({ letters }) => letters.length > 12))
  const tries = $derived(long ? [1, 2] : [1, 2, 3])
</script>

<Sheet title={t('paper.write')} list={sheets.name} task={t('paper.write.how')}>
  <table dir={sheets.direction} class={{ roomy: sheets.words.length <= 10 }}>
    <thead>
      <tr>
        <th scope="col">{t('paper.write.word')}</th>
        {#each tries as number (number)}<th scope="col">
            {t('paper.write.try', { number })}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each sheets.words as { word }, at (at)}
        <tr>
          <th scope="row" lang={sheets.language}>{word}</th>
          {#each tries as number (number)}<td></td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Sheet>

<style>
  table {
    table-layout: fixed;
  }

  th,
  td {
    padding: 0 0.5em;
    border: 1px solid var(--rule);
    color: inherit;
    font-size: 1em;
    text-align: start;
  }

  tbody tr {
    height: 2.65em;
    break-inside: avoid;
  }

  .roomy tbody tr {
    height: 4.6em;
  }

  tbody th {
    background: #f2f2f2;
    font: 1.3em/1.2 var(--letter-face);
  }
</style>
