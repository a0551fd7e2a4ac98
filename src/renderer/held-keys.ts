import { tick } from 'svelte'

/** A key that is sent again types and presses nothing by itself. */
function replay(key: KeyboardEvent): void {
  const target = document.activeElement ?? document.body
  if (!target.dispatchEvent(new KeyboardEvent('keydown', key))) return
  if (target instanceof HTMLButtonElement && ['Enter', ' '].includes(key.key)) target.click()
  else if (key.key.length === 1) document.execCommand('insertText', false, key.key)
}

/** Keeps the keys that are typed while a screen loads, and gives them to it once it is drawn. */
export async function holdKeysDuring(loading: Promise<unknown>): Promise<void> {
  const held: KeyboardEvent[] = []
  const hold = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    event.stopImmediatePropagation()
    if (!event.repeat) held.push(event)
  }
  addEventListener('keydown', hold, { capture: true })
  await loading.finally(() => removeEventListener('keydown', hold, { capture: true }))
  for (const key of held) {
    await tick()
    replay(key)
  }
}
