import type { Attachment } from 'svelte/attachments'

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('input:not([type]), textarea, select')
}

function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null
}

/** A key meant for the screen: no shortcut, and no dialog in the way. AltGr types letters. */
export function isPlainKey(event: KeyboardEvent): boolean {
  const modified = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph')
  return !modified && !event.defaultPrevented && !isDialogOpen()
}

/** AZERTY needs Shift for its digits and a Russian layout has no N, so the key's place counts too. */
export function keyName(event: KeyboardEvent): string {
  const place = /^\P{ASCII}$/u.test(event.key) ? /^(?:Digit|Key)(.)$/ : /^Digit(.)$/
  return (place.exec(event.code)?.[1] ?? event.key).toLowerCase()
}

/** A keydown handler for single-key shortcuts, named in lower case. A held key counts once. */
export function shortcuts(
  actions: () => Record<string, (() => unknown) | undefined>,
): (event: KeyboardEvent) => void {
  return (event) => {
    if (!isPlainKey(event) || event.altKey || isTextField(event.target)) return
    const action = actions()[keyName(event)]
    // Enter belongs to the button that has the focus.
    if (!action || (event.key === 'Enter' && event.target instanceof HTMLButtonElement)) return
    event.preventDefault()
    if (!event.repeat) action()
  }
}

/**
 * A `beforeinput` handler for Space in the empty field for guesses, where it would mean nothing.
 * A board that has its own use for the key has prevented it before it comes to this.
 */
export function onIdleSpace(action: () => unknown): (event: InputEvent) => void {
  return (event) => {
    const { target, data, isComposing } = event
    const isField = target instanceof HTMLInputElement && target.matches('[data-guess]')
    if (data !== ' ' || isComposing || !isField || target.value !== '' || isDialogOpen()) return
    event.preventDefault()
    action()
  }
}

export const takeFocus: Attachment<HTMLElement> = (element) => {
  element.focus()
  // The field's binding may not have filled it in yet.
  if (element instanceof HTMLInputElement) queueMicrotask(() => element.select())
}

/** Keeps a held Enter or a double click from answering twice or running through the next screen. */
export function guardAgainstRepeats(): void {
  const swallow = (event: Event): void => {
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  const onKey = (event: KeyboardEvent): void => {
    const held = event.repeat && (event.key === 'Enter' || event.key === 'Escape')
    if (held && !(event.target instanceof HTMLTextAreaElement)) swallow(event)
  }
  const onClick = (event: MouseEvent): void => {
    const button = event.target instanceof Element && event.target.closest('button')
    if (event.detail === 2 && button && !button.closest('[data-repeatable]')) swallow(event)
  }
  addEventListener('keydown', onKey, { capture: true })
  addEventListener('click', onClick, { capture: true })
}

/** Linux types the letter of a shortcut such as Super+Z into the field that has the focus. */
export function guardAgainstChords(): void {
  let chord = false
  addEventListener('keydown', (event) => (chord = event.metaKey), { capture: true })
  addEventListener('keyup', () => (chord = false), { capture: true })
  addEventListener('blur', () => (chord = false))
  addEventListener('beforeinput', (event) => {
    if (chord && event.inputType === 'insertText') event.preventDefault()
  })
}
