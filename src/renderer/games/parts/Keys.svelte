<script lang="ts">
  import { keyName, takeFocus } from '../../state/keys'

  // A screen reader keeps letters, digits and arrows for itself unless the focus is in a text field.
  // So every board that is played with such keys, and has no field of its own, has this unseen one.

  interface Props {
    /** Says which keys there are. */
    label: string
    /** What each key does, by its name in lower case. */
    actions: Record<string, (() => unknown) | undefined>
  }
  let { label, actions }: Props = $props()
  let input: HTMLInputElement

  function isMine({ target, key }: KeyboardEvent): boolean {
    const dialog = document.querySelector('dialog[open]')
    if (dialog && !dialog.contains(input)) return false
    if (target === input || !(target instanceof Element)) return true
    if (target.matches('input:not([type=radio]), textarea, select')) return false
    // Enter and Space belong to the control that has the focus, and the arrows to a radio button.
    if (key.startsWith('Arrow')) return !target.matches('input')
    return !target.matches('button, input, summary') || !['Enter', ' '].includes(key)
  }

  function press(event: KeyboardEvent): void {
    const action = actions[keyName(event)]
    const chord = event.ctrlKey || event.metaKey || event.altKey
    if (!action || chord || event.defaultPrevented || !isMine(event)) return
    event.preventDefault()
    input.focus({ preventScroll: true })
    if (!event.repeat) action()
  }
</script>

<svelte:window onkeydown={press} />

<input
  class="unseen"
  aria-label={label}
  inputmode="none"
  autocomplete="off"
  data-guess
  bind:this={input}
  onbeforeinput={(event) => event.inputType !== 'insertLineBreak' && event.preventDefault()}
  {@attach takeFocus}
/>

<style>
  input:not([type]) {
    min-height: 0;
    padding: 0;
    border: 0;
  }
</style>
