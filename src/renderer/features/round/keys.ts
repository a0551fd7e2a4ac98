// How long the keys must rest. Time running out takes a player by surprise, so that needs longer.
const REST_MS = { expected: 500, sudden: 1500 }

let lastKeyAt = -Infinity
let onStray: ((event: KeyboardEvent) => void) | undefined

addEventListener(
  'keydown',
  (event) => {
    const typing = /^(.|Enter|Backspace|Dead|Process)$/u.test(event.key)
    if (!typing || event.ctrlKey || event.metaKey) return
    lastKeyAt = performance.now()
    onStray?.(event)
  },
  { capture: true },
)

/**
 * Drops what is still being typed at a round that has ended, until the keys come to rest.
 * Returns a function that stops doing so.
 */
export function dropStrayKeys(sudden: boolean, onrest: () => void): () => void {
  const rest = sudden ? REST_MS.sudden : REST_MS.expected
  let timer: number | undefined
  const stop = (): void => {
    clearTimeout(timer)
    onStray = undefined
  }
  const wait = (ms: number): void => {
    clearTimeout(timer)
    timer = window.setTimeout(() => {
      stop()
      onrest()
    }, ms)
  }
  onStray = (event) => {
    event.preventDefault()
    event.stopImmediatePropagation()
    // Someone who keeps pressing Enter wants to go on, and must get through.
    if (event.key !== 'Enter') wait(rest)
  }
  wait(sudden ? rest : lastKeyAt + rest - performance.now())
  return stop
}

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
