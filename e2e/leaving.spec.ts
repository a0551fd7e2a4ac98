import { expect, test } from './support/fixture'
import { button, counter, openRound, saying, typeGuess, winNumber } from './support/moves'
import { dialogButton, fromMenu, initialsField, result, title } from './support/screens'

const BABY = { mode: 'guess-number', level: 'baby' }

test('typed initials are kept, whichever way the result is left', async ({ game, page }) => {
  const ways = {
    ONE: () => button(page, 'Play again').click(),
    TWO: () => button(page, 'Leaderboard').click(),
    ESC: () => page.keyboard.press('Escape'),
  }
  for (const [initials, leave] of Object.entries(ways)) {
    const { id } = await winNumber(game)
    await page.goto(`${page.url().split('?')[0]}?revived`)
    if (initials !== 'ONE') await button(page, 'Change initials').click()
    await initialsField(page).fill(initials)
    await leave()
    await expect
      .poll(async () => (await game.call('leaderboard', BABY)).entries)
      .toContainEqual(expect.objectContaining({ id, initials }))
  }
})

test('a begun round is replaced only on request, and never by looking', async ({ game, page }) => {
  const daily = await winNumber(game, { daily: true })
  await openRound(game, { mode: 'hangman', word: 'cat' })
  await page.keyboard.press('z')
  await expect(counter(page, 1)).toBeVisible()

  await fromMenu(page, 'Start', 'Daily puzzle', 'See it')
  await expect(saying(page)).toHaveText(`Yes, it’s ${daily.secret}!`)

  await fromMenu(page, 'Start', /^Guess my number/)
  await expect(page.getByRole('dialog')).toContainText('this one counts as lost')
  await dialogButton(page, 'Carry on').click()
  await expect(saying(page)).toHaveText('No Z here')

  await fromMenu(page, 'Start', /^Guess my number/)
  await dialogButton(page, 'Start another').click()
  await expect(title(page)).toHaveText('Guess my number')
  const { recent } = await game.call('statistics', daily.playerId)
  expect(recent[0]).toMatchObject({ secret: 'cat', won: false })
})

test('a ranked board is on show only while its stopwatch runs', async ({ game, page }) => {
  const veil = page.getByText('Paused while you are away')
  // Playwright keeps a page focused whatever happens to its window.
  const send = (name) => page.evaluate((name) => dispatchEvent(new Event(name)), name)
  const hide = () =>
    game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('hide'))
  await openRound(game, BABY)
  for (const [leave, comeBack] of [
    [() => send('blur'), () => send('focus')],
    [hide, () => veil.click()],
    [hide, () => page.keyboard.press('Shift')],
  ]) {
    await leave()
    await expect(veil).toBeVisible()
    expect((await game.call('currentRound')).paused).toBe(true)
    await comeBack()
    await expect(veil).toBeHidden()
    expect((await game.call('currentRound')).paused).toBe(false)
  }

  await typeGuess(page, 9999)
  await typeGuess(page, (await game.call('currentRound')).secret)
  await expect(result(page)).toContainText('Unranked')
})

test('a custom range is saved only as it is left', async ({ game, page }) => {
  const saved = async () => (await game.call('snapshot')).settings.guessRange
  await fromMenu(page, 'Start', /^Options for Guess my number/)
  await page.getByLabel('Custom').check()
  const to = page.getByRole('textbox', { name: 'To', exact: true })
  await to.clear()
  await to.pressSequentially('5000000000')
  await expect(page.getByRole('alert')).toContainText('For now it stays 1 to 50.')
  await to.fill('500')
  await expect(page.getByRole('alert')).toBeHidden()
  expect(await saved()).toEqual({ min: 1, max: 50 })
  await page.keyboard.press('Escape')
  await expect.poll(saved).toEqual({ min: 1, max: 500 })
})
