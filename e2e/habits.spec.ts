import path from 'node:path'
import { expect, test } from './support/fixture'
import { button, openRound, saying, winNumber } from './support/moves'
import { fromMenu, title } from './support/screens'

test('a right click offers Paste, and an export asks before it overwrites', async ({
  game,
  page,
  folder,
}) => {
  // Native menus and dialogs are out of Playwright's reach, so they are caught as they open.
  await game.app.evaluate(
    ({ Menu, dialog, clipboard }, filePath) => {
      Menu.prototype.popup = function () {
        globalThis.offered = this.items.filter(({ label, enabled }) => label && enabled)
      }
      dialog.showSaveDialog = async (_window, options) => {
        globalThis.asked = options.properties
        return { canceled: false, filePath }
      }
      return clipboard.writeText('ABCD')
    },
    path.join(folder, 'boards.csv'),
  )
  await fromMenu(page, 'Start', 'Challenge a friend')
  await page.getByRole('textbox', { name: 'Challenge code' }).click({ button: 'right' })
  const offered = () => game.app.evaluate(() => globalThis.offered?.map(({ role }) => role))
  await expect.poll(offered).toContain('paste')
  expect(await offered()).not.toContain('cut')

  await game.call('exportBoards')
  expect(await game.app.evaluate(() => globalThis.asked)).toContain('showOverwriteConfirmation')
})

test('keys typed while a screen loads reach it, and the menu stays till then', async ({ page }) => {
  await page.addInitScript(() => (window.requestIdleCallback = () => 0))
  await page.reload()
  await button(page, 'Start').waitFor()
  const blanks = await page.evaluate(async () => {
    let blanks = 0
    const count = () => (blanks += Number(!document.querySelector('main')))
    new MutationObserver(count).observe(document.body, { childList: true })
    for (const key of '13') {
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
      await Promise.resolve()
    }
    while (!document.querySelector('[data-guess]')) await new Promise(requestAnimationFrame)
    return blanks
  })
  await expect(saying(page)).toHaveText('Pick a letter')
  expect(blanks).toBe(0)
})

test('screens remember where things stood', async ({ game, page }) => {
  const { call } = game
  const { settings } = await call('snapshot')
  const ada = await call('savePlayer', { name: 'Ada', initials: '', colour: 'gold' })
  await call('changeSettings', { playerId: ada.id })
  await call('startRound', { mode: 'guess-number', level: 'baby', secret: 3 })
  await call('play', { type: 'hint' })
  await call('play', { type: 'guess', text: '3' })
  await winNumber(game)
  await call('changeSettings', { playerId: settings.playerId })

  await fromMenu(page, 'Statistics')
  await page.getByRole('combobox', { name: 'Player' }).selectOption('Ada')
  await expect(page.getByText('With help')).toHaveCount(1)
  await button(page, 'Review').first().click()
  await expect(title(page)).not.toHaveText('Statistics')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('combobox', { name: 'Player' })).toHaveValue(ada.id)

  await openRound(game, { mode: 'hangman', daily: true })
  await call('play', { type: 'guess', text: 'e' })
  await fromMenu(page, 'Start', 'Daily puzzle')
  await expect(button(page, 'Play the number')).toBeVisible()
  await button(page, 'Carry on').click()
  await expect(title(page)).toHaveAccessibleName('Hangman')
})

test('a Rules example plays by itself, steps by hand and takes no keys', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await button(page, 'Rules').click()
  await page.getByRole('radio', { name: 'You guess' }).press('ArrowRight')
  const example = page.getByRole('region', { name: 'An example round' })
  await expect(example).toContainText('Say you think of 31.')
  await expect(example).toContainText('31 is less than 50')
  await button(page, 'Previous step').click()
  await expect(button(page, 'Play the example')).toBeVisible()
  await page.getByRole('radio', { name: 'Numbers' }).press('ArrowRight')
  await expect(page.getByRole('radio', { name: 'Hangman' })).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(button(page, 'Quit')).toBeVisible()
})
