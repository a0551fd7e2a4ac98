<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../state/text.svelte'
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
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="preview stack" aria-label={t('paper.preview')} tabindex="0">
    {@render children()}
  </section>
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

  .preview {
    overflow: auto;
    padding: var(--gap);
    border-radius: var(--round);
    background: var(--well);
    container-type: size;
  }
</style>
