<script lang="ts">
  import type { KeptSecret } from '#contract/match'
  import type { Setup } from '#contract/setup'
  import { gameFor } from '.'

  let { game, secret = $bindable() }: { game: Setup; secret: KeptSecret } = $props()
  const Fields = $derived(gameFor(game.mode).friend?.TurnFields)
</script>

<Fields setup={game} {secret} onchange={(changed) => (secret = changed)} />
