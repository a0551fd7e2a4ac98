<script lang="ts">
  import Icon from './art/Icon.svelte'
  import { isPlainKey, takeFocus } from '../state/keys'
  import { t } from '../state/text.svelte'

  let { onletter, onenter }: { onletter: (text: string) => void; onenter?: () => void } = $props()
  let input: HTMLInputElement

  // Dead keys and input methods only compose inside a text field, so all typing is led into one.
  function lead(event: KeyboardEvent): void {
    if (!isPlainKey(event)) return
    if (event.key === 'Enter' && event.target === input && !event.isComposing) {
      event.preventDefault()
      onenter?.()
    } else if (/^([^ ]|Dead|Process)$/u.test(event.key)) {
      if (event.repeat) event.preventDefault()
      else input.focus()
    }
  }

  function take(event: Event): void {
    if (event instanceof InputEvent && event.isComposing) return
    const text = input.value.normalize('NFC').trim()
    input.value = ''
    for (const letter of text.match(/\P{M}\p{M}*/gu) ?? []) onletter(letter)
  }

  // A paste is a shortcut, and shortcuts cost nothing.
  function allowOnlyTyping(event: InputEvent): void {
    if (/Paste|Drop|history/.test(event.inputType)) event.preventDefault()
  }
</script>

<svelte:window onkeydown={lead} />

<label class="soft">
  <Icon name="keyboard" />{t('letters.type')}
  <input
    class="unseen"
    autocomplete="off"
    data-guess
    bind:this={input}
    onbeforeinput={allowOnlyTyping}
    oninput={take}
    oncompositionend={take}
    {@attach takeFocus}
  />
</label>

<style>
  label {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.45em;
    padding: 0.25rem 0.6rem;
    border-radius: var(--round);
  }

  label:focus-within {
    outline: var(--stroke) solid var(--focus);
  }
</style>
