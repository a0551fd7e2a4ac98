<script lang="ts" module>
  import type { Setup } from '#contract/setup'

  let chosen = $state.raw<Setup>()
</script>

<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import GameChoice, { usualSetup } from '../../games/GameChoice.svelte'
  import { app } from '../../state/app.svelte'
  import { startRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'

  let { onclose }: { onclose: () => void } = $props()
  const setup = $derived(chosen ?? usualSetup('clock'))
</script>

<Dialog title={t('run.title')} {onclose}>
  <p>{t('run.about', { minutes: app.rules.clockSeconds / 60 })}</p>
  <GameChoice contest="clock" bind:setup={() => setup, (value) => (chosen = value)} />
  <button
    class="painted large"
    data-first
    onclick={() => startRound(Object.assign({ clock: true }, setup))}
  >
    <Icon name="clock" />{t('run.start')}
  </button>
</Dialog>
