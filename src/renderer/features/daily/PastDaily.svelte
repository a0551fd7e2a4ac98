<script lang="ts">
  import type { PastDaily } from '#contract/round'
  import Icon from '../../ui/art/Icon.svelte'

  import Empty from '../../ui/Empty.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { formatPeriod, formatSecret } from '../../state/format'
  import { gameFor } from '../../games'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { visit, type ScreenProps } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'

  let { mode, date, language }: ScreenProps['past-daily'] = $props()
  let past = $state.raw<PastDaily>()

  const game = $derived(gameFor(mode))
  const round = $derived(past?.round)

  $effect(
    () => void attempt(bridge.pastDaily(mode, date, language)).then((found) => (past = found)),
  )
</script>

<Screen title={game.title}>
  {#snippet extras()}
    <span class="chip"><Icon name="calendar" />{formatPeriod(date)}</span>
  {/snippet}

  {#if round}
    <game.Board {round} remark={game.remark(round)} play={async () => null} />
    {#if round.reviewable}
      <div class="row centred">
        <button class="painted large" onclick={() => visit({ name: 'review', roundId: round.id })}>
          <Icon name="lens" />{t('result.review')}
        </button>
      </div>
    {/if}
  {:else if past}
    <section class="card stack grow">
      <Empty text={t('daily.answer', { secret: formatSecret(past.secret) })} />
    </section>
  {/if}
</Screen>
