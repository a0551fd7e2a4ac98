<script lang="ts">
  import LanguageField from '../../ui/LanguageField.svelte'
  import type { ChallengeProps } from '../types'
  import TurnFields from './TurnFields.svelte'

  let { setup, onchange }: ChallengeProps<'hangman'> = $props()
</script>

<TurnFields
  {setup}
  secret={{ text: setup.word ?? '', clue: setup.clue }}
  onchange={({ text, clue }) => onchange({ ...setup, word: text, clue })}
/>
<LanguageField
  bind:value={
    () => setup.language ?? '', (code) => onchange({ ...setup, language: code || undefined })
  }
  automatic
/>
