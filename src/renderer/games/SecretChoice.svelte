<script lang="ts" module>
  import type { ModeName, Setup } from '#contract/setup'
  import { GAME_NAMES, gameFor } from '.'

  /** The games in which a friend can choose the secret, the usual one first. */
  function modes(): ModeName[] {
    const rank = (mode: ModeName): number => (gameFor(mode).friend?.usual ? 0 : 1)
    return GAME_NAMES.filter((mode) => gameFor(mode).friend).sort((a, b) => rank(a) - rank(b))
  }

  /** A challenge whose secret is still to be typed. */
  export function blankChallenge(mode = modes()[0] as ModeName): Setup {
    return gameFor(mode).friend?.blank() as Setup
  }
</script>

<script lang="ts">
  import Choice from '../ui/Choice.svelte'
  import { t } from '../state/text.svelte'

  let { setup = $bindable() }: { setup: Setup } = $props()
  const Fields = $derived(gameFor(setup.mode).friend?.ChallengeFields)
</script>

<Choice
  legend={t('secret.kind')}
  hideLegend
  options={modes().map((mode) => ({ value: mode, label: gameFor(mode).friend?.kind ?? '' }))}
  value={setup.mode}
  onchange={(mode) => (setup = blankChallenge(mode))}
/>
<Fields {setup} onchange={(changed) => (setup = changed)} />
