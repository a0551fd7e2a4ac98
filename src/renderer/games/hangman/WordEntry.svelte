<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Key } from '#contract/words'
  import { isPlainKey, takeFocus } from '../../state/keys'
  import { t } from '../../state/text.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Keyboard from '../../ui/Keyboard.svelte'

  // A whole word, typed or spelled on the keys. One that is refused stays, to be mended.

  interface Props {
    keys: Key[]
    language: string
    action: string
    /** Shown in the empty field, which then takes the width that it needs. */
    warning?: string
    onword: (text: string) => unknown
    onletter?: (letter: string) => void
    children?: Snippet
  }
  let { keys, language, action, warning, onword, onletter, children }: Props = $props()
  let text = $state('')
  let input: HTMLInputElement

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    onword(text)
  }

  function press({ label }: Key): void {
    text += label
    onletter?.(label)
  }

  function catchTyping(event: KeyboardEvent): void {
    if (isPlainKey(event) && /^([^ ]|Backspace|Dead)$/u.test(event.key)) input.focus()
  }
</script>

<svelte:window onkeydown={catchTyping} />

<form class={['row centred', { wide: warning }]} onsubmit={submit}>
  <input
    aria-label={t('hangman.whole-word-label')}
    placeholder={warning ?? t('hangman.whole-word-label')}
    lang={language}
    autocomplete="off"
    spellcheck="false"
    maxlength="100"
    data-guess
    bind:value={text}
    bind:this={input}
    onbeforeinput={({ data }) => data && onletter?.(data)}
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
  <button class="painted">{action}</button>
  {@render children?.()}
</form>
<Keyboard {keys} {language} repeatable onpress={press} />

<style>
  input:not(:placeholder-shown) {
    text-transform: var(--letter-case, none);
  }

  form:not(.wide) input {
    width: 15rem;
    font: 700 1.2rem var(--letter-face);
    text-align: center;
  }

  .wide {
    margin-block: -0.45rem -0.3rem;
  }

  .wide input {
    flex: 1 1 15rem;
    max-width: 26rem;
  }
</style>
