<script lang="ts">
  import type { ModeName } from '#contract/setup'
  import Icon from '../../ui/art/Icon.svelte'
  import Confirm from '../../ui/Confirm.svelte'
  import type { BoardProps } from '../types'
  import { t } from '../../state/text.svelte'

  let { round, play }: Omit<BoardProps<ModeName>, 'remark'> = $props()
  let asking = $state(false)
</script>

{#if round.hintOnOffer}
  <button type="button" class="quiet" onclick={() => play({ type: 'hint' })}>
    <Icon name="bulb" />{t('play.hint')}{#if round.ranked}<small class="soft">
        {t('play.hint-cost')}
      </small>{/if}
  </button>
{/if}
<button
  type="button"
  class="quiet"
  onclick={() => (round.clock ? play({ type: 'give-up' }) : (asking = true))}
>
  <Icon name="flag" />{t(round.clock ? 'play.skip' : 'play.give-up')}
</button>

{#if asking}
  <Confirm
    title={t('play.give-up-title')}
    detail={t('play.give-up-detail')}
    action={t('play.give-up')}
    onconfirm={() => play({ type: 'give-up' })}
    onclose={() => (asking = false)}
  />
{/if}
