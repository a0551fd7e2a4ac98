<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../state/text.svelte'

  let { children }: { children: Snippet } = $props()
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="stack grow" aria-label={t('paper.preview')} tabindex="0">
  {@render children()}
</section>

<style>
  section {
    overflow: auto;
    padding: var(--gap);
    border-radius: var(--round);
    background: var(--well);
    container-type: size;
  }
</style>
