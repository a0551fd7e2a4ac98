<script lang="ts">
  import type { Worksheets } from '#contract/paper'
  import { BLANK, MOST_TEST_WORDS } from '#contract/progress'
  import { formatNumber, t } from '../../state/text.svelte'
  import Sheet from './Sheet.svelte'

  let { sheets }: { sheets: Worksheets } = $props()
</script>

<Sheet title={t('spelling-test.script')} list={sheets.name}>
  <p>
    {sheets.script.length > 0
      ? t('spelling-test.script.how')
      : t('spelling-test.too-long', { most: MOST_TEST_WORDS })}
  </p>
  <table dir={sheets.direction} lang={sheets.language}>
    <tbody>
      {#each sheets.script as { word, spellings, sentence = '' }, at (at)}
        <tr>
          <td>{formatNumber(at + 1)}</td>
          <th scope="row">{spellings.join(' / ')}</th>
          <td dir="auto">
            {#each sentence.split(BLANK) as part, place (place)}{#if place > 0}<b>
                  {word}
                </b>{/if}{part}{/each}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Sheet>

<style>
  table {
    margin-top: 0.8em;
  }

  tr {
    break-inside: avoid;
  }

  th,
  td {
    padding: 0.45em 0.6em;
    border-top: 1px solid #ccc;
    color: inherit;
    font-size: 1em;
    text-align: start;
    overflow-wrap: break-word;
  }

  td:first-child {
    width: 2.5em;
  }

  th {
    width: 11em;
    font: 700 1.2em/1.2 var(--letter-face);
  }
</style>
