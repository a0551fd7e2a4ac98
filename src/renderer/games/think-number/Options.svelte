<script lang="ts">
  import Switch from '../../ui/Switch.svelte'
  import { app, change } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import LevelChoice from '../parts/numbers/LevelChoice.svelte'
  import { isAvailable, settingsFor } from '../parts/options'

  const settings = $derived(settingsFor('think-number'))
  const mayLie = $derived(isAvailable('think-number', 'oneLie'))
</script>

<LevelChoice
  level={settings.thinkLevel}
  range={settings.thinkRange}
  onlevel={(thinkLevel) => change({ thinkLevel })}
  onrange={(thinkRange) => change({ thinkRange })}
/>
<Switch
  label={t('think-number.lie')}
  detail={mayLie
    ? t('think-number.lie-detail')
    : t('range.too-wide-for-lie', { most: app.rules.lieLimit })}
  checked={settings.oneLie && mayLie}
  disabled={!mayLie}
  onchange={(oneLie) => change({ oneLie })}
/>
