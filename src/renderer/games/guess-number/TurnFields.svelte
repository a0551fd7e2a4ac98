<script lang="ts">
  import { endsOf } from '#contract/range'
  import { t } from '../../state/text.svelte'
  import SecretField from '../parts/SecretField.svelte'
  import type { TurnProps } from '../types'

  let { setup, secret, onchange }: TurnProps<'guess-number'> = $props()
</script>

<SecretField
  numeric
  label={setup.range
    ? t('guess-number.secret-within', endsOf(setup.range))
    : t('guess-number.secret')}
  value={secret.text}
  onchange={(text) => onchange({ text })}
/>
