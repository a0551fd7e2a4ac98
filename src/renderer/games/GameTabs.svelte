<script lang="ts">
  import type { ModeName } from '#contract/setup'
  import { GAME_NAMES, gameFor } from '.'
  import Choice from '../ui/Choice.svelte'
  import { t } from '../state/text.svelte'

  let { mode = $bindable() }: { mode: ModeName } = $props()
</script>

<Choice
  legend={t('play.game')}
  hideLegend
  options={GAME_NAMES.map((value) => ({ value, label: gameFor(value).title }))}
  value={mode}
  onchange={(value) => (mode = value)}
/>
