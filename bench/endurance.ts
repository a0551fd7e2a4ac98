import type { Running } from '../e2e/support/launch'
import { button, goToMenu, saying } from '../e2e/support/moves'
import { compared, median, printTable } from './support/figures'
import { inScratchFolder, inWindow, playAgain, playRound } from './support/player'

const BATCH = 25

/** Plays the four games in turn, by keyboard, without ever reloading the page. */
async function play(game: Running, rounds: number, pauseMs: number): Promise<number[]> {
  const batch = Math.min(BATCH, rounds / 4)
  const times = []
  for (let round = 0; round < rounds; round++) {
    if (round % batch === 0) {
      await goToMenu(game.page)
      await button(game.page, 'Start').press('Enter')
      await game.page.keyboard.press(String(1 + ((round / batch) % 4)))
      await saying(game.page).waitFor()
    } else await playAgain(game)
    times.push(...(await playRound(game, pauseMs)))
  }
  return times
}

/** What the page and the main process still hold after their debuggers have had them collect. */
async function liveHeap({ app, page }: Running): Promise<number> {
  const debug = await page.context().newCDPSession(page)
  await debug.send('HeapProfiler.collectGarbage')
  const { usedSize } = await debug.send('Runtime.getHeapUsage')
  await debug.detach()
  const inMain = await app.evaluate(async () => {
    const session = new (process.getBuiltinModule('node:inspector/promises').Session)()
    session.connect()
    await session.post('HeapProfiler.collectGarbage')
    session.disconnect()
    return process.memoryUsage().heapUsed
  })
  return (usedSize + inMain) / 2 ** 20
}

/** The last 20 rounds are played at a human pace, and timed. */
async function stretch(game: Running, rounds: number): Promise<{ ms: number; mib: number }> {
  await play(game, rounds - 20, 0)
  const ms = median(await play(game, 20, 150))
  await goToMenu(game.page)
  return { ms, mib: await liveHeap(game) }
}

await inScratchFolder((folder) =>
  inWindow(folder, async (game) => {
    const early = await stretch(game, 100)
    const late = await stretch(game, 900)
    printTable([
      ['One long run', 'After 1,000 rounds', 'After 100', 'Ratio', 'Target'],
      compared('Live heap', late.mib, early.mib, 'MiB', 1.1),
      compared('Key to painted answer', late.ms, early.ms, 'ms', 1.1),
    ])
  }),
)
