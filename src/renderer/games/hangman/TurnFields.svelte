<script lang="ts">
  import { LIST_LIMITS } from '#contract/word-lists'
  import TextField from '../../ui/TextField.svelte'
  import { t } from '../../state/text.svelte'
  import SecretField from '../parts/SecretField.svelte'
  import type { TurnProps } from '../types'

  let { secret, onchange }: TurnProps<'hangman'> = $props()
</script>

<SecretField
  label={t('hangman.secret')}
  value={secret.text}
  onchange={(text) => onchange({ ...secret, text })}
/>
<TextField
  label={t('hangman.secret-clue')}
  bind:value={() => secret.clue ?? '', (clue) => onchange({ ...secret, clue })}
  maxlength={LIST_LIMITS.clueLength}
/>
