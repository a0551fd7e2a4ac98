<script lang="ts">
  import Keyboard from '../../../ui/Keyboard.svelte'
  import LetterCatcher from '../../../ui/LetterCatcher.svelte'
  import type { AttemptProps } from '../../types'
  import WordPosition from './WordPosition.svelte'

  let { position: before, onguess }: AttemptProps<'hangman'> = $props()
  const { position } = $derived(before)
</script>

<WordPosition {position} />
<div class="row centred"><LetterCatcher onletter={onguess} /></div>
<Keyboard keys={position.keys} language={position.language} onpress={({ key }) => onguess(key)} />
