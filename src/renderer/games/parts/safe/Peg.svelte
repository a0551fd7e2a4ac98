<script lang="ts">
  import type { Mark } from '#contract/marks'

  let { mark }: { mark: Mark } = $props()
</script>

<svg class="drawing glyph" viewBox="0 0 24 24" stroke-width="1.8" aria-hidden="true">
  {#if mark === 'here'}
    <circle cx="12" cy="12" r="10" fill="var(--green)" />
    <path d="M7 12.5l3.5 3.5 6.5-7.5" stroke-width="2.4" />
  {:else if mark === 'elsewhere'}
    <path d="M12 1.2L22.8 12 12 22.8 1.2 12z" fill="var(--gold)" />
    <path d="M7 12h10M9.5 9.5L7 12l2.5 2.5M14.5 9.5L17 12l-2.5 2.5" stroke-width="1.6" />
  {:else}
    <circle cx="12" cy="12" r="2.6" fill="var(--soft-ink)" stroke="none" opacity="0.55" />
  {/if}
</svg>
