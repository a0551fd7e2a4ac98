<script lang="ts">
  import { change } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Switch from '../../ui/Switch.svelte'
  import { isAvailable, settingsFor } from '../parts/options'
  import { levelOptions } from '../parts/safe/words'

  const { safeLevel, safeRising, safeHelper, safeByPlace } = $derived(settingsFor('crack-safe'))
  const mayMark = $derived(isAvailable('crack-safe', 'safeByPlace'))
  const rising = $derived({
    value: 'rising',
    label: t('difficulty.rising'),
    detail: t('crack-safe.rising'),
  } as const)
</script>

<Choice
  legend={t('play.level')}
  options={[...levelOptions(), rising]}
  value={safeRising ? rising.value : safeLevel}
  onchange={(level) =>
    change(level === rising.value ? { safeRising: true } : { safeRising: false, safeLevel: level })}
/>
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
