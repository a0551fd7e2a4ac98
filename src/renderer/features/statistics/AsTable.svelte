<script lang="ts">
  import { formatNumber, t } from '../../state/text.svelte'

  let { headings, rows }: { headings: string[]; rows: (string | number)[][] } = $props()
  let open = $state(false)
</script>

<details bind:open>
  <summary>{t('statistics.as-table')}</summary>
  {#if open}
    <table>
      <thead>
        <tr>
          {#each headings as heading, column (column)}<th scope="col">{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, index (index)}
          <tr>
            {#each row as cell, column (column)}<td>
                {typeof cell === 'number' ? formatNumber(cell, { maximumFractionDigits: 1 }) : cell}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</details>
