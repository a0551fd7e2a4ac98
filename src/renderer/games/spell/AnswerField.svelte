<script lang="ts">
  import type { Snippet } from 'svelte'
  import { LIST_LIMITS } from '#contract/word-lists'
  import { isPlainKey, takeFocus } from '../../state/keys'
  import { t } from '../../state/text.svelte'

  interface Props {
    value: string
    language: string
    oninput: (text: string) => void
    onenter: () => void
    /** Draws what has been typed. The field itself is unseen, and is there for accents and IMEs. */
    children: Snippet
  }
  let { value, language, oninput, onenter, children }: Props = $props()
  let input: HTMLInputElement

  function lead(event: KeyboardEvent): void {
    if (!isPlainKey(event) || event.isComposing) return
    const isHere = event.target === input
    if (isHere && /^(Enter|Arrow\w+|Home)$/.test(event.key)) {
      // The caret is drawn at the end, so that is where it stays.
      event.preventDefault()
      if (event.key === 'Enter') onenter()
    } else if (/^([^ ]|Dead|Process|Backspace)$/u.test(event.key)) {
      if (event.repeat && event.key !== 'Backspace') event.preventDefault()
      input.focus()
      input.setSelectionRange(input.value.length, input.value.length)
    }
  }

  function allowOnlyTyping(event: InputEvent): void {
    if (/Paste|Drop|history/.test(event.inputType)) event.preventDefault()
  }
</script>

<svelte:window onkeydown={lead} />

<div class="answer">
  <input
    class="unseen"
    aria-label={t('spell.answer')}
    autocomplete="off"
    spellcheck="false"
    lang={language}
    maxlength={LIST_LIMITS.wordLength}
    data-guess
    {value}
    bind:this={input}
    onbeforeinput={allowOnlyTyping}
    oninput={() => oninput(input.value)}
    {@attach takeFocus}
  />
  {@render children()}
</div>

<style>
  .answer {
    position: relative;
    width: 100%;
  }

  .answer:focus-within {
    --caret: var(--focus);
  }
</style>
