<script lang="ts">
  import Switch from '../../components/Switch.svelte'
  import { formatOdds, lifeCount } from '../../format'
  import { app, change } from '../../state/app.svelte'
  import LevelChoice from '../LevelChoice.svelte'
  import { levelInfo } from '../levels'

  const hardcore = $derived(levelInfo(app.settings.guessLevel)?.hardcore)
</script>

<LevelChoice
  level={app.settings.guessLevel}
  range={app.settings.guessRange}
  onlevel={(guessLevel) => change({ guessLevel })}
  onrange={(guessRange) => change({ guessRange })}
/>
<Switch
  label="Hardcore"
  detail={hardcore
    ? `You get ${lifeCount(hardcore.lives)}. Perfect play wins ${formatOdds(hardcore.odds)} of rounds.`
    : 'This level has no hardcore.'}
  checked={app.settings.hardcore && Boolean(hardcore)}
  disabled={!hardcore}
  onchange={(hardcore) => change({ hardcore })}
/>
