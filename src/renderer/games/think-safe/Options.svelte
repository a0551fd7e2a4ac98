<script lang="ts">
  import { change } from '../../state/app.svelte'
  import { settingsFor } from '../parts/options'
  import LevelChoice from '../parts/safe/LevelChoice.svelte'
</script>

<LevelChoice
  level={settingsFor('think-safe').thinkSafeLevel}
  onchange={(thinkSafeLevel) => change({ thinkSafeLevel })}
/>
