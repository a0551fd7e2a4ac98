<script lang="ts">
  import Switch from '../../ui/Switch.svelte'
  import { app, change } from '../../state/app.svelte'
  import LevelChoice from '../parts/numbers/LevelChoice.svelte'
  import { levelInfo } from '../parts/numbers/words'
  import { isAvailable, settingsFor } from '../parts/options'
  import { formatOdds } from '../../state/format'
  import { t } from '../../state/text.svelte'

  const settings = $derived(settingsFor('guess-number'))
  const available = $derived(isAvailable('guess-number', 'hardcore'))
  const mayLie = $derived(isAvailable('guess-number', 'guessLie'))
  const hardcore = $derived(levelInfo(settings.guessLevel)?.hardcore)
</script>

<LevelChoice
  level={settings.guessLevel}
  range={settings.guessRange}
  onlevel={(guessLevel) => change({ guessLevel })}
  onrange={(guessRange) => change({ guessRange })}
/>
<Switch
  label={t('boards.hardcore')}
  detail={hardcore && !available
    ? t('guess-number.hardcore-lie')
    : hardcore
      ? t('guess-number.hardcore-detail', {
          lives: hardcore.lives,
          odds: formatOdds(hardcore.odds),
        })
      : t('guess-number.hardcore-unavailable')}
  checked={settings.hardcore && available}
  disabled={!available}
  onchange={(hardcore) => change({ hardcore })}
/>
<Switch
  label={t('guess-number.lie')}
  detail={mayLie
    ? t('guess-number.lie-detail')
    : t('range.too-wide-for-lie', { most: app.rules.lieLimit })}
  checked={settings.guessLie && mayLie}
  disabled={!mayLie}
  onchange={(guessLie) => change({ guessLie })}
/>
