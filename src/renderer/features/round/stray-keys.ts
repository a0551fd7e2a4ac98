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
