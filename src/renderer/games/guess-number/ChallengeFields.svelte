<script lang="ts">
  import type { Level } from '#contract/numbers'
  import { t } from '../../state/text.svelte'
  import { levelOptions } from '../parts/numbers/words'
  import SecretField from '../parts/SecretField.svelte'
  import type { ChallengeProps } from '../types'
  import OwnRange from './OwnRange.svelte'

  let { setup, onchange }: ChallengeProps<'guess-number'> = $props()
</script>

<SecretField
  numeric
  label={t('guess-number.secret')}
  value={String(setup.secret)}
  onchange={(secret) => onchange({ ...setup, secret })}
/>
<label class="field">
  <span class="label">{t('numbers.range')}</span>
  <select
    value={setup.level}
    onchange={(event) => onchange({ ...setup, level: event.currentTarget.value as Level })}
  >
    {#each levelOptions() as { value, detail } (value)}<option {value}>{detail}</option>{/each}
    <option value="custom">{t('level.custom')}</option>
  </select>
</label>
{#if setup.level === 'custom'}<OwnRange {setup} {onchange} />{/if}
