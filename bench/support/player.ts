import { setTimeout as sleep } from 'node:timers/promises'
import { launch, removeFolder, scratchFolder, type Running } from '../../e2e/support/launch'
import { button, openRound } from '../../e2e/support/moves'
import { keysFor } from './keys'
import { memoryOf } from './processes'

export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = scratchFolder()
  try {
    return await work(folder)
  } finally {
    removeFolder(folder)
  }
}

export async function inWindow<T>(folder: string, work: (game: Running) => Promise<T>): Promise<T> {
  const game = await launch(folder)
  try {
    return await work(game)
  } finally {
    await game.app.close()
  }
}

/** Milliseconds from an input event until the frame that first shows `selector` changed. */
export async function timeToPaint(
  { page }: Running,
  selector: string,
  act: () => Promise<unknown>,
): Promise<number> {
  const watch = await page.evaluateHandle((selector) => {
    const before = document.querySelector(selector)?.textContent
    const listening = new AbortController()
    let began = 0
    for (const type of ['keydown', 'click', 'change']) {
      addEventListener(type, (event) => (began = event.timeStamp), {
        capture: true,
        signal: listening.signal,
      })
    }
    const painted = new Promise<number>((resolve, reject) => {
      const late = setTimeout(() => reject(new Error(`${selector} did not change.`)), 30_000)
      new MutationObserver((_, observer) => {
        if (document.querySelector(selector)?.textContent === before) return
        observer.disconnect()
        listening.abort()
        clearTimeout(late)
        // A task posted from an animation frame runs once that frame has been painted.
        requestAnimationFrame(() =>
          scheduler.postTask(() => resolve(performance.now() - began), {
            priority: 'user-blocking',
          }),
        )
      }).observe(document.body, { subtree: true, childList: true, characterData: true })
    })
    return { painted }
  }, selector)
  await act()
  const ms = await watch.evaluate(({ painted }) => painted)
  await watch.dispose()
  return ms
}

/** Plays the round in the window to its end by keyboard, and gives the time of each move. */
export async function playRound(game: Running, pauseMs: number, seed = 0): Promise<number[]> {
  const times: number[] = []
  for (;;) {
    const round = await game.call('currentRound')
    if (round.status !== 'playing') return times
    const keys = await keysFor(round, seed)
    for (const key of keys.slice(0, -1)) await game.page.keyboard.press(key)
    // Uneven, so that the presses fall all over a frame's length.
    if (pauseMs > 0) await sleep(pauseMs + ((times.length * 7) % 17))
    times.push(await timeToPaint(game, 'header', () => game.page.keyboard.press(keys.at(-1))))
  }
}

export async function playAgain({ page }: Running): Promise<void> {
  const again = page.locator('#next-step')
  // By mouse, since a result takes no key until the keys have rested.
  await again.click()
  await again.waitFor({ state: 'detached' })
}

/** Move times over at least `moves` moves, at the pace of a quick typist. */
export async function timeMoves(game: Running, setup, moves: number): Promise<number[]> {
  await openRound(game, setup)
  const times: number[] = []
  while (times.length < moves) {
    times.push(...(await playRound(game, 150, times.length)))
    await playAgain(game)
  }
  return times
}

/** The page is collected first: it keeps tens of megabytes of garbage in any game. */
export async function heldMemory(game: Running): Promise<number> {
  await game.page.requestGC()
  return memoryOf(game.pid)
}

/** Gives the time until the review is painted, and comes back from it. */
export async function timeReview(game: Running): Promise<number> {
  const ms = await timeToPaint(game, '[role=meter]', () => button(game.page, 'Review').click())
  await button(game.page, 'Back').click()
  return ms
}

/** What the app holds once any game has been played, which is not another game's own. */
export async function memoryAtNumbers(game: Running, rounds: number): Promise<number> {
  await openRound(game, { mode: 'guess-number', level: 'intermediate' })
  for (let round = 0; round < rounds; round++) {
    await playRound(game, 0)
    await timeReview(game)
    await playAgain(game)
  }
  return heldMemory(game)
}
