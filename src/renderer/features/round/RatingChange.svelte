<script lang="ts">
  import { message } from '#catalogue/message'
  import type { Outcome } from '#contract/round'
  import Rich from '../../ui/Rich.svelte'
  import { t } from '../../state/text.svelte'

  let { now, change }: NonNullable<Outcome['rating']> = $props()
</script>

<p class="row centred">
  <span><Rich text={message('rating.now', { rating: now })} /></span>
  <span class={['chip', { painted: change > 0 }]} style:--paint="var(--green)">
    {t('rating.change', { change })}
  </span>
</p>

<style>
  p {
    gap: 0.5rem;
  }
</style>
