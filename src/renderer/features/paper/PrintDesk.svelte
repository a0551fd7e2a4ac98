<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../state/text.svelte'
  import Preview from './Preview.svelte'
  import PrintButtons from './PrintButtons.svelte'

  // The choices and the buttons that print, beside the sheets as they will come out.

  interface Props {
    /** What the PDF is called. */
    name: string
    empty: boolean
    choices: Snippet
    children: Snippet
  }
  let { name, empty, choices, children }: Props = $props()
</script>

<div class="desk grow">
  <section class="card stack" aria-label={t('paper.sheets')}>
    {@render choices()}
    <div class="grow"></div>
    <PrintButtons {name} disabled={empty} />
  </section>
  <Preview {children} />
</div>

<style>
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: var(--gap);
  }

  .card {
    --space: 0.7rem;

    overflow-wrap: anywhere;
  }
</style>
