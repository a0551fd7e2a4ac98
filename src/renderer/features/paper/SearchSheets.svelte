<script lang="ts">
  import type { Worksheets } from '#contract/paper'
  import { t } from '../../state/text.svelte'
  import SearchGrid from './SearchGrid.svelte'
  import Sheet from './Sheet.svelte'

  let { sheets }: { sheets: Worksheets } = $props()
</script>

{#each sheets.searches as search, at (at)}
  <Sheet title={t('paper.search')} list={sheets.name} task={t('paper.search.how')}>
    <div><SearchGrid {search} {sheets} /></div>
    <ul class="bare" dir={sheets.direction} lang={sheets.language}>
      {#each search.words as { word }, place (place)}<li>{word}</li>{/each}
    </ul>
  </Sheet>
{/each}

<style>
  div {
    width: 40em;
    margin: 0 auto 1.4em;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em 1.6em;
    font: 1.2em/1.3 var(--letter-face);
  }

  li::before {
    content: '';
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin-inline-end: 0.35em;
    border: 1px solid var(--rule);
  }
</style>
