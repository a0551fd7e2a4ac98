<script lang="ts">
  import type { Key } from '#contract/words'
  import { isPlainKey, takeFocus } from '../../state/keys'
  import { t } from '../../state/text.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Keyboard from '../../ui/Keyboard.svelte'

  // A puzzle's answer, typed or spelled on the keys. One that is refused stays, to be mended.

  interface Props {
    keys: Key[]
    language: string
    onanswer: (text: string) => Promise<boolean>
  }
  let { keys, language, onanswer }: Props = $props()
  let text = $state('')
  let input: HTMLInputElement

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    void onanswer(text)
  }

  function catchTyping(event: KeyboardEvent): void {
    if (isPlainKey(event) && /^([^ ]|Backspace|Dead)$/u.test(event.key)) input.focus()
  }
</script>

<svelte:window onkeydown={catchTyping} />

<form class="row centred" onsubmit={submit}>
  <input
    aria-label={t('hangman.whole-word-label')}
    placeholder={t('hangman.whole-word-label')}
    lang={language}
    autocomplete="off"
    spellcheck="false"
    maxlength="40"
    data-guess
    bind:value={text}
    bind:this={input}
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
  <button class="painted">{t('training.check')}</button>
</form>
<Keyboard {keys} {language} repeatable onpress={({ key }) => (text += key)} />

<style>
  input:not([type]) {
    width: 15rem;
    font: 700 1.2rem var(--letter-face);
    text-align: center;
  }
</style>
