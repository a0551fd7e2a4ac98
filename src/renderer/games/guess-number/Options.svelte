<script lang="ts">
  import Switch from '../../components/Switch.svelte'
  import { app, change } from '../../state/app.svelte'
  import LevelChoice from '../LevelChoice.svelte'
  import { levelInfo } from '../levels'
  import { isAvailable } from '../options'
  import { formatOdds } from '../../format'
  import { t } from '../../state/text.svelte'

  const available = $derived(isAvailable('guess-number', 'hardcore'))
  const hardcore = $derived(levelInfo(app.settings.guessLevel)?.hardcore)
</script>

<LevelChoice
  level={app.settings.guessLevel}
  range={app.settings.guessRange}
  onlevel={(guessLevel) => change({ guessLevel })}
  onrange={(guessRange) => change({ guessRange })}
/>
<Switch
  label={t('boards.hardcore')}
  detail={hardcore
    ? t('guess-number.hardcore-detail', { lives: hardcore.lives, odds: formatOdds(hardcore.odds) })
    : t('guess-number.hardcore-unavailable')}
  checked={app.settings.hardcore && available}
  disabled={!available}
  onchange={(hardcore) => change({ hardcore })}
/>
