<script lang="ts">
  import type { Refusal } from '#contract/result'
  import type { NumberStep, WordStep } from '#contract/review'
  import type { Key } from '#contract/words'
  import Dialog from '../components/Dialog.svelte'
  import Keyboard from '../components/Keyboard.svelte'
  import { ENGLISH_KEYS } from '../components/layouts'
  import LetterCatcher from '../components/LetterCatcher.svelte'
  import NumberEntry from '../components/NumberEntry.svelte'
  import NumberLine from '../components/NumberLine.svelte'
  import Tiles from '../components/Tiles.svelte'
  import { tilesOf } from './WordPicture.svelte'

  interface Props {
    step: NumberStep | WordStep
    earlier: (NumberStep | WordStep)[]
    onretry: (text: string) => Promise<Refusal | null>
    onclose: () => void
  }
  let { step, earlier, onretry, onclose }: Props = $props()
  let problem = $state('')

  const keys = $derived(
    ENGLISH_KEYS.map((key): Key => {
      const tried = earlier.find(({ guess }) => guess === key)
      const state = tried && 'hit' in tried ? (tried.hit ? 'hit' : 'miss') : 'unused'
      return { key, label: key.toUpperCase(), state }
    }),
  )

  async function retry(text: string): Promise<boolean> {
    const refusal = await onretry(text)
    if (refusal) problem = refusal.message
    else onclose()
    return refusal === null
  }
</script>

<Dialog title="What would you guess here?" {onclose}>
  {#if 'pattern' in step}
    <Tiles tiles={tilesOf(step.pattern)} />
    <div class="row centred"><LetterCatcher onletter={retry} /></div>
    <Keyboard {keys} onpress={({ key }) => retry(key)} />
  {:else}
    <NumberLine
      range={step.before}
      possible={step.before}
      onpick={(value) => retry(String(value))}
    />
    <NumberEntry onguess={retry} />
  {/if}
  {#if problem}<p class="problem centred" role="alert">{problem}</p>{/if}
</Dialog>
