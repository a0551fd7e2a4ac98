<script lang="ts">
  import type { Worksheets } from '#contract/paper'
  import { t } from '../../state/text.svelte'
  import SearchGrid from './SearchGrid.svelte'
  import Sheet from './Sheet.svelte'

  let { sheets }: { sheets: Worksheets } = $props()
</script>

<Sheet title={t('paper.key')} list={sheets.name}>
  <h3>{t('paper.gaps')}</h3>
  <ol dir={sheets.direction} lang={sheets.language}>
    {#each sheets.words as { letters }, at (at)}
      <li>
        {#each letters as { letter, missing }, place (place)}<span class={{ missing }}>
            {letter}
          </span>{/each}
      </li>
    {/each}
  </ol>
  {#if sheets.searches.length > 0}<h3>{t('paper.search')}</h3>{/if}
  <div>
    {#each sheets.searches as search, at (at)}<SearchGrid {search} {sheets} solved />{/each}
  </div>
</Sheet>

<style>
  h3 {
    margin-block: 0.8em 0.4em;
    font-size: 1.2em;
    break-after: avoid;
  }

  ol {
    padding: 0;
    columns: 4;
    font-family: var(--letter-face);
    list-style-position: inside;
  }

  .missing {
    background: #ddd;
    text-decoration: underline;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14em, 1fr));
    gap: 1em;
  }

  div:has(:global(svg:only-child)) {
    width: 32em;
  }
</style>
