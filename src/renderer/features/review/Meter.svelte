<script lang="ts">
  import { formatNumber, t } from '../../state/text.svelte'

  let { of, value }: { of: 'skill' | 'luck'; value: number } = $props()
  const label = $derived(t(`review.${of}`))
</script>

<div class="meter" role="meter" aria-label={label} aria-valuenow={value}>
  <span>{label} <strong>{formatNumber(value)}</strong></span>
  <div><i class={of} style:width="{value}%"></i></div>
</div>

<style>
  .meter {
    min-width: 6.5em;
  }

  span {
    display: flex;
    gap: 0.4em;
  }

  .meter div {
    height: 0.8rem;
    overflow: hidden;
    border: var(--stroke) solid var(--line);
    border-radius: 1rem;
    background: var(--well);
  }

  i {
    display: block;
    height: 100%;
    background: var(--teal);
    forced-color-adjust: none;
  }

  .luck {
    background: var(--gold);
  }
</style>
