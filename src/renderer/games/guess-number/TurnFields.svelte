<script lang="ts">
  import { t } from '../../state/text.svelte'
  import SecretField from '../parts/SecretField.svelte'
  import type { TurnProps } from '../types'

  let { setup, secret, onchange }: TurnProps<'guess-number'> = $props()
</script>

<SecretField
  label={setup.range ? t('guess-number.secret-within', setup.range) : t('guess-number.secret')}
  value={secret.text}
  onchange={(text) => onchange({ text })}
/>
