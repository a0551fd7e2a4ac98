<script lang="ts" module>
  import { app, change } from '../../state/app.svelte'
  import { levelInfo } from '../levels'

  export function lieAllowed(): boolean {
    const { min, max } = levelInfo(app.settings.thinkLevel)?.range ?? app.settings.thinkRange
    return max - min < app.rules.lieLimit
  }
</script>

<script lang="ts">
  import { formatNumber } from '#contract/wording'
  import Switch from '../../components/Switch.svelte'
  import LevelChoice from '../LevelChoice.svelte'
</script>

<LevelChoice
  level={app.settings.thinkLevel}
  range={app.settings.thinkRange}
  onlevel={(thinkLevel) => change({ thinkLevel })}
  onrange={(thinkRange) => change({ thinkRange })}
/>
<Switch
  label="You may lie once"
  detail={lieAllowed()
    ? 'Give one false “higher” or “lower”, but own up to a hit. I’ll still find it.'
    : `Only with up to ${formatNumber(app.rules.lieLimit)} numbers.`}
  checked={app.settings.oneLie && lieAllowed()}
  disabled={!lieAllowed()}
  onchange={(oneLie) => change({ oneLie })}
/>
