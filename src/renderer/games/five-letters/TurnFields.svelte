<script lang="ts">
  import { t } from '../../state/text.svelte'
  import SecretField from '../parts/SecretField.svelte'
  import type { TurnProps } from '../types'

  let { secret, onchange }: TurnProps<'five-letters'> = $props()
</script>

<SecretField
  label={t('five-letters.secret')}
  value={secret.text}
  onchange={(text) => onchange({ text })}
/>
