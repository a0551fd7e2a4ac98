<script lang="ts" module>
  import { formatNumber, sentences, t } from '../../state/text.svelte'

  /** Orca reads a meter's name and leaves out its value, so the name holds it too. */
  function describeMeter(of: 'skill' | 'luck', value: number): string {
    return t('ear.meter', { name: t(`review.${of}`), value })
  }

  export function describeMeters({ skill, luck }: Record<'skill' | 'luck', number>): string {
    return sentences(describeMeter('skill', skill), describeMeter('luck', luck))
  }
</script>

<script lang="ts">
  let { of, value }: { of: 'skill' | 'luck'; value: number } = $props()
</script>

<div class="meter" role="meter" aria-label={describeMeter(of, value)} aria-valuenow={value}>
  <span>{t(`review.${of}`)} <strong>{formatNumber(value)}</strong></span>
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
