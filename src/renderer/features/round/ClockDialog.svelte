<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import GameChoice, { usualSetup } from '../../games/GameChoice.svelte'
  import { app } from '../../state/app.svelte'
  import { startRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'

  let { onclose }: { onclose: () => void } = $props()
  // Straight after a run, the same game is offered again.
  let setup = $state.raw(usualSetup('clock', app.round?.clock && app.round.mode))
</script>

<Dialog title={t('run.title')} {onclose}>
  <p>{t('run.about', { minutes: app.rules.clockSeconds / 60 })}</p>
  <GameChoice contest="clock" bind:setup />
  <button
    class="painted large"
    data-first
    onclick={() => startRound(Object.assign({ clock: true }, setup))}
  >
    <Icon name="clock" />{t('run.start')}
  </button>
</Dialog>
