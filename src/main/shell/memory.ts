import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { app, type WebContents } from 'electron'

const REST_MS = 10_000
// Collecting also drops compiled code, which slows the next move, so it has to be rare.
const PRESSES_BETWEEN = 500
// Only this flavour also shrinks the heap and gives its pages back.
const COLLECT = "globalThis.gc?.({ type: 'major', execution: 'sync', flavor: 'last-resort' })"

/** Must come before the page's process starts. */
export function allowCollecting(): void {
  app.commandLine.appendSwitch('js-flags', '--expose-gc')
}

/** After a long run of play V8 sits on some 50 MB of garbage, so collect it once the player rests. */
export function collectAtRest(page: WebContents): void {
  let presses = 0
  let rest: NodeJS.Timeout | undefined
  const collect = (): void => {
    if (presses < PRESSES_BETWEEN || page.isDestroyed()) return
    presses = 0
    setFlagsFromString('--expose-gc')
    runInNewContext(COLLECT)
    page.executeJavaScript(COLLECT).catch(console.error)
  }
  page.on('input-event', (_event, { type }) => {
    if (type !== 'keyUp' && type !== 'mouseUp') return
    presses++
    rest = rest?.refresh() ?? setTimeout(collect, REST_MS).unref()
  })
}
