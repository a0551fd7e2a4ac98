/**
 * A pressed button hands the focus back to where guesses are typed, or Enter would press it again.
 * Those who move through a group of buttons by keyboard keep their place.
 */
export function handFocusBack({ target, detail }: MouseEvent): void {
  const button = target instanceof Element && target.closest('main button')
  if (!(button instanceof HTMLElement) || button.closest('dialog')) return
  const field = document.querySelector<HTMLElement>('[data-guess]')
  if (detail > 0) button.blur()
  if (detail > 0 || !button.closest('[role=group]')) field?.focus({ preventScroll: true })
}
