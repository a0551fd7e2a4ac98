<script lang="ts">
  import type { SafeLevel } from '#contract/safe'
  import { t } from '../../state/text.svelte'
  import Picker from '../parts/safe/Picker.svelte'
  import { levelOptions } from '../parts/safe/words'
  import type { ChallengeProps } from '../types'

  let { setup, onchange }: ChallengeProps<'crack-safe'> = $props()
  const level = $derived(setup.level ?? 'classic')
</script>

<Picker
  {level}
  value={setup.secret ?? ''}
  onchange={(secret) => onchange({ ...setup, secret })}
  secret
/>
<label class="field">
  <span class="label">{t('play.level')}</span>
  <select
    value={level}
    onchange={(event) =>
      onchange({ ...setup, level: event.currentTarget.value as SafeLevel, secret: '' })}
  >
    {#each levelOptions() as { value, detail } (value)}<option {value}>{detail}</option>{/each}
  </select>
</label>
