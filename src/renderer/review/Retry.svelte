<script lang="ts">
  import type { NumberStep, WordStep } from '#contract/review'
  import type { Key } from '#contract/round'
  import Dialog from '../components/Dialog.svelte'
  import Keyboard from '../components/Keyboard.svelte'
  import { ENGLISH_KEYS } from '../components/layouts'
  import LetterCatcher from '../components/LetterCatcher.svelte'
  import NumberEntry from '../components/NumberEntry.svelte'
  import NumberLine from '../components/NumberLine.svelte'
  import Tiles from '../components/Tiles.svelte'
  import { bridge } from '../state/app.svelte'
  import { tilesOf } from './WordPicture.svelte'

  interface Props {
    roundId: string
    index: number
    step: NumberStep | WordStep
    earlier: (NumberStep | WordStep)[]
    ongraded: (step: NumberStep | WordStep) => void
    onclose: () => void
  }
  let { roundId, index, step, earlier, ongraded, onclose }: Props = $props()
  let problem = $state('')

  const keys = $derived(
    ENGLISH_KEYS.map((key): Key => {
      const tried = earlier.find(({ guess }) => guess === key)
      const state = tried && 'hit' in tried ? (tried.hit ? 'hit' : 'miss') : 'unused'
      return { key, label: key.toUpperCase(), state }
    }),
  )

  async function retry(text: string): Promise<boolean> {
    const graded = await bridge.retryMove(roundId, index, text)
    if (graded.ok) {
      ongraded(graded.value)
      onclose()
    } else problem = graded.error.message
    return graded.ok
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
