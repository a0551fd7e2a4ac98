<script lang="ts">
  import { message } from '#catalogue/message'
  import type { Outcome } from '#contract/round'
  import Rich from '../../ui/Rich.svelte'
  import { t } from '../../state/text.svelte'

  let { now, change, unsettled }: NonNullable<Outcome['rating']> = $props()
</script>

<div>
  <p class="row centred">
    <span><Rich text={message('rating.now', { rating: now })} /></span>
    <span class={['chip', { painted: change > 0 }]} style:--paint="var(--green)">
      {t('rating.change', { change })}
    </span>
  </p>
  {#if unsettled}<small class="soft">{t('statistics.rating-unsettled')}</small>{/if}
</div>

<style>
  p {
    gap: 0.5rem;
  }

  /* It wraps under the rating, and never widens it. */
  small {
    display: block;
    contain: inline-size;
    line-height: 1.15;
    text-align: center;
  }
</style>
