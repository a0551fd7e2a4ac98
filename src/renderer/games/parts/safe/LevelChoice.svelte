<script lang="ts">
  import type { SafeLevel } from '#contract/safe'
  import Choice from '../../../ui/Choice.svelte'
  import { t } from '../../../state/text.svelte'
  import { levelOptions } from './words'

  let { level, onchange }: { level: SafeLevel; onchange: (level: SafeLevel) => void } = $props()
</script>

<Choice legend={t('play.level')} options={levelOptions()} value={level} {onchange} />
