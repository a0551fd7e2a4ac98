<script lang="ts">
  import type { Refusal } from '#contract/result'
  import Icon from '../../ui/art/Icon.svelte'
  import Keyboard from '../../ui/Keyboard.svelte'
  import { isPlainKey, takeFocus } from '../../state/keys'
  import type { ViewOf } from '../types'
  import { t } from '../../state/text.svelte'
  import { narrate, letterLine } from '../../state/voice.svelte'

  interface Props {
    round: ViewOf<'hangman'>
    onguess: (text: string) => Promise<Refusal | null>
    onclose: () => void
  }
  let { round, onguess, onclose }: Props = $props()
  let text = $state('')

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (text.trim() === '' || (await onguess(text)) === null) onclose()
  }

  function sayLetter(letter: string | null): void {
    if (letter) narrate(letterLine(letter, round.language))
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !isPlainKey(event)) return
    event.preventDefault()
    onclose()
  }
</script>

<svelte:window onkeydowncapture={closeOnEscape} />

<form class="row centred" onsubmit={submit}>
  <input
    aria-label={t('hangman.whole-word-label')}
    placeholder={t('hangman.whole-word-cost')}
    autocomplete="off"
    maxlength="100"
    data-guess
    bind:value={text}
    onbeforeinput={({ data }) => sayLetter(data)}
    {@attach takeFocus}
  />
  <button
    type="button"
    aria-label={t('play.erase')}
    data-repeatable
    onclick={() => (text = text.slice(0, -1))}
  >
    <Icon name="erase" />
  </button>
  <button class="painted">{t('play.guess')}</button>
  <button type="button" class="quiet" onclick={onclose}>{t('play.cancel')}</button>
</form>
<Keyboard
  keys={round.keys}
  language={round.language}
  repeatable
  onpress={({ label }) => {
    text += label
    sayLetter(label)
  }}
/>

<style>
  input:not([type]) {
    flex: 1 1 15rem;
    max-width: 26rem;
  }

  form {
    margin-block: -0.45rem -0.3rem;
  }
</style>
