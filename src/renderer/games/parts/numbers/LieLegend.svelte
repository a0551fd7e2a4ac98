<script lang="ts">
  import type { FittingSpan } from '#contract/numbers'
  import { t } from '../../../state/text.svelte'

  let { fitting }: { fitting: FittingSpan[] } = $props()

  function countWith(lies: number): number {
    return fitting
      .filter((span) => span.lies === lies)
      .reduce((count, { min, max }) => count + max - min + 1, 0)
  }
</script>

<ul class="row centred bare">
  <li><i></i>{t('numbers.if-true', { count: countWith(0) })}</li>
  {#if countWith(1) > 0}
    <li><i class="lied"></i>{t('numbers.if-lied', { count: countWith(1) })}</li>
  {/if}
</ul>

<style>
  ul {
    gap: 0 var(--gap-l);
    font-size: 0.95rem;
  }

  i {
    display: inline-block;
    width: 1.5em;
    height: 1em;
    margin-inline-end: 0.4em;
    border: 1px solid var(--line);
    border-radius: 0.25em;
    background: var(--teal);
    vertical-align: -0.15em;
    forced-color-adjust: none;
  }

  .lied {
    background: var(--stripes);
  }
</style>
