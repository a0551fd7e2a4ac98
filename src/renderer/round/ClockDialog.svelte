<script lang="ts" module>
  import type { Setup } from '#contract/setup'

  let setup = $state.raw<Setup>({ mode: 'guess-number', level: 'intermediate' })
</script>

<script lang="ts">
  import { counted } from '#contract/wording'
  import Icon from '../art/Icon.svelte'
  import Dialog from '../components/Dialog.svelte'
  import GameChoice from '../games/GameChoice.svelte'
  import { app } from '../state/app.svelte'
  import { startRound } from '../state/rounds'

  let { onclose }: { onclose: () => void } = $props()
</script>

<Dialog title="Against the clock" {onclose}>
  <p>Solve as many as you can in {counted(app.rules.clockSeconds / 60, 'minute')}.</p>
  <GameChoice contest="clock" bind:setup />
  <button
    class="painted large"
    data-first
    onclick={() => startRound(Object.assign({ clock: true }, setup))}
  >
    <Icon name="clock" />Start the clock
  </button>
</Dialog>
