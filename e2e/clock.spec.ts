import { expect, test } from './support/fixture'
import { button, saying, typeGuess } from './support/moves'
import { board, fromMenu, initialsField, result } from './support/screens'

/** Moves the main process's monotonic clock forward. */
function letPass({ app }, minutes) {
  return app.evaluate((_, ms) => {
    const now = performance.now.bind(performance)
    performance.now = () => now() + ms
  }, minutes * 60_000)
}

test.beforeEach(async ({ page }) => {
  await fromMenu(page, 'Start', 'Against the clock', 'Start the clock')
  await saying(page).waitFor()
})

test('Pause, sleep and minimising stop the clock and hide the board', async ({ game, page }) => {
  const { app, call } = game
  const pauses = [
    () => button(page, 'Pause').click(),
    () => app.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend')),
    // A bare X server has no window manager that would minimise the window.
    () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('minimize')),
  ]
  for (const pause of pauses) {
    await pause()
    await expect(button(page, 'Carry on')).toBeVisible()
    await expect(board(page)).toBeHidden()
    const { clock } = await call('currentRound')
    await letPass(game, 10)
    expect((await call('currentRound')).clock).toEqual(clock)
    await button(page, 'Carry on').click()
    await expect(board(page)).toBeVisible()
  }
})

test('when the time is up, the run goes on a board of its own', async ({ game, page }) => {
  let round = await game.call('currentRound')
  while (round.clock.solved < 2) {
    await typeGuess(page, Math.floor((round.possible.min + round.possible.max) / 2))
    round = await game.call('currentRound')
  }
  await expect(page.getByText('2 solved')).toBeVisible()

  await letPass(game, 2)
  // The alarm runs on real time, so it is the next move that finds the run over.
  await typeGuess(page, 50)
  await page.getByRole('heading', { name: 'Time’s up! You solved 2' }).waitFor()
  // Still meant for the round.
  await typeGuess(page, 0)
  await expect(initialsField(page)).toHaveValue('')
  await initialsField(page).fill('ada')
  await page.keyboard.press('Enter')
  const table = result(page).getByRole('table', { name: 'Numbers against the clock' })
  await expect(table.getByRole('rowheader')).toHaveText('ADA')
})
