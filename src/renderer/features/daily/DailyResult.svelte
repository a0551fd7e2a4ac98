<script lang="ts">
  import type { DailyResult } from '#contract/daily'
  import { copy } from '../../state/messages.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'
  import Icon from '../../ui/art/Icon.svelte'

  let { result, today }: { result: DailyResult; today: string } = $props()
  const { mode, date, language = 'en', won, guesses, share } = $derived(result)
</script>

<p>
  {#if won}{t('dailies.solved-in', { guesses })}
  {:else}{t(date === today ? 'dailies.tomorrow' : 'dailies.not-solved')}{/if}
</p>
<div class="row">
  <button onclick={() => copy(share)}><Icon name="copy" />{t('dailies.copy')}</button>
  <button onclick={() => visit({ name: 'past-daily', mode, date, language })}>
    {t('dailies.see')}
  </button>
</div>
