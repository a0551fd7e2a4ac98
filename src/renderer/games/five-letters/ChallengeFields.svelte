<script lang="ts">
  import { app } from '../../state/app.svelte'
  import { listLanguages } from '../../state/format'
  import { t } from '../../state/text.svelte'
  import Switch from '../../ui/Switch.svelte'
  import type { ChallengeProps } from '../types'
  import TurnFields from './TurnFields.svelte'

  let { setup, onchange }: ChallengeProps<'five-letters'> = $props()
</script>

<TurnFields
  {setup}
  secret={{ text: setup.word ?? '' }}
  onchange={({ text }) => onchange({ ...setup, word: text })}
/>
<label class="field">
  <span class="label">{t('editor.language')}</span>
  <select
    value={setup.language ?? 'en'}
    onchange={(event) => onchange({ ...setup, language: event.currentTarget.value })}
  >
    {#each listLanguages(app.rules.wordLanguages) as { code, name } (code)}
      <option value={code}>{name}</option>
    {/each}
  </select>
</label>
<Switch
  label={t('five-letters.level.hard')}
  checked={setup.hard ?? false}
  onchange={(hard) => onchange({ ...setup, hard })}
/>
