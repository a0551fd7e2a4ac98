<script lang="ts">
  import { change } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import Switch from '../../ui/Switch.svelte'
  import { isAvailable, settingsFor } from '../parts/options'
  import LevelChoice from '../parts/safe/LevelChoice.svelte'

  const { safeLevel, safeHelper, safeByPlace } = $derived(settingsFor('crack-safe'))
  const mayMark = $derived(isAvailable('crack-safe', 'safeByPlace'))
</script>

<LevelChoice level={safeLevel} onchange={(safeLevel) => change({ safeLevel })} />
<Switch
  label={t('crack-safe.helper')}
  detail={t('crack-safe.helper-detail')}
  checked={safeHelper}
  onchange={(safeHelper) => change({ safeHelper })}
/>
<Switch
  label={t('crack-safe.by-place')}
  detail={t('crack-safe.by-place-detail')}
  checked={safeByPlace && mayMark}
  disabled={!mayMark}
  onchange={(safeByPlace) => change({ safeByPlace })}
/>
