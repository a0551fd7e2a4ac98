<script lang="ts">
  import { change } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import Choice from '../../ui/Choice.svelte'
  import { settingsFor } from '../parts/options'
  import { levelOptions } from '../parts/safe/words'
</script>

<Choice
  legend={t('play.level')}
  options={levelOptions()}
  value={settingsFor('think-safe').thinkSafeLevel}
  onchange={(thinkSafeLevel) => change({ thinkSafeLevel })}
/>
