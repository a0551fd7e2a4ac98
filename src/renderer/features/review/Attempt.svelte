<script lang="ts">
  import type { StepPosition } from '#contract/training'
  import Keyboard from '../../ui/Keyboard.svelte'
  import LetterCatcher from '../../ui/LetterCatcher.svelte'
  import NumberEntry from '../../ui/NumberEntry.svelte'
  import NumberLine from '../../ui/NumberLine.svelte'
  import WordPosition from './WordPosition.svelte'

  // The position before a step, and the means to make one guess in it.

  interface Props {
    step: StepPosition
    /** Gives whether the guess was taken. */
    onguess: (text: string) => Promise<boolean>
  }
  let { step, onguess }: Props = $props()
</script>

{#if 'position' in step}
  {const { keys, language } = $derived(step.position)}
  <WordPosition position={step.position} />
  <div class="row centred"><LetterCatcher onletter={onguess} /></div>
  <Keyboard {keys} {language} onpress={({ key }) => onguess(key)} />
{:else}
  <NumberLine
    range={step.before}
    possible={step.before}
    fitting={step.lie?.before}
    onpick={(value) => onguess(String(value))}
  />
  <NumberEntry {onguess} />
{/if}
