<script lang="ts">
  import type { RoundView } from '#contract/round'
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { gameFor } from '../../games'
  import { bridge } from '../../state/app.svelte'
  import { enterRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'

  let { round, answer }: { round: RoundView; answer: (replace: boolean) => void } = $props()

  const game = $derived(gameFor(round.mode))
  const cost = $derived(round.clock ? 'run' : game.playerGuesses ? 'loss' : 'nothing')

  function carryOn(): void {
    answer(false)
    void enterRound(bridge.returnToRound())
  }
</script>

<Dialog title={t('replace.title')} onclose={() => answer(false)}>
  <p class="row">
    <span class="chip painted" style:--paint="var(--{game.paint})">{game.title}</span>
    <span class="chip">
      {round.clock
        ? t('run.solved', { count: round.clock.solved })
        : t('count.guesses', { count: round.guesses })}
    </span>
  </p>
  <p>{t(`replace.${cost}`)}</p>
  <div class="row">
    <button class="painted" style:--paint="var(--teal)" data-first onclick={carryOn}>
      <Icon name="play" />{t('run.resume')}
    </button>
    <button onclick={() => answer(true)}><Icon name="flag" />{t('replace.confirm')}</button>
  </div>
</Dialog>
