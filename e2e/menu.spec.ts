import { once } from 'node:events'
import { chooseMenuItem } from './support/desktop'
import { expect, test } from './support/fixture'
import { button } from './support/moves'
import { fromMenu, title } from './support/screens'

test('the menu offers Start, Rules and Quit, on the keys 1, 2 and 3', async ({ game, page }) => {
  const items = page.getByRole('navigation', { name: 'Main menu' }).getByRole('button')
  await expect(items).toHaveText([/^\s*Start/, /^\s*Rules/, /^\s*Quit/])
  await expect(page.getByText('Welcome!')).toBeVisible()
  await expect(button(page, 'Start')).toBeFocused()

  for (const [key, screen] of [
    ['1', 'Pick a game'],
    ['2', 'Rules'],
  ]) {
    await page.keyboard.press(key)
    await expect(title(page)).toHaveText(screen)
    await page.keyboard.press('Escape')
  }
  const exit = once(game.app.process(), 'exit')
  // The window may be gone before the key press has been acknowledged.
  await page.keyboard.press('3').catch(() => {})
  expect(await exit).toEqual([0, null])
})

test('keys typed in one go reach the screens that follow the menu', async ({ game, page }) => {
  await page.keyboard.type('11')
  await expect.poll(() => game.call('currentRound')).toMatchObject({ mode: 'guess-number' })
})

test('the Quit button ends the process', async ({ game, page }) => {
  const exit = once(game.app.process(), 'exit')
  await button(page, 'Quit').hover()
  await button(page, 'Quit')
    .click()
    .catch(() => {})
  expect(await exit).toEqual([0, null])
})

test('other screens are a click, a key or a native menu item away', async ({ game, page }) => {
  for (const screen of ['Leaderboard', 'Statistics', 'Settings']) {
    await fromMenu(page, screen)
    await expect(title(page)).toHaveText(screen)
  }
  await chooseMenuItem(game, 'About Guesswork')
  await expect(page.getByRole('region', { name: 'Licences' })).toContainText('MIT License')
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible()
})

test('Rules gives the ranges, par, lives and odds, and the cheat', async ({ page }) => {
  await fromMenu(page, 'Rules', 'More rules')
  const levels = {
    Baby: ['1 to 10', '4', '6', '10', '100%'],
    Classic: ['1 to 31', '5', '8', 'none', '–'],
    Intermediate: ['1 to 100', '7', '10', '7', '100%'],
    Advanced: ['1 to 1,000', '10', '14', '4', '1.5%'],
    Nostradamus: ['0 to 4,294,967,295', '33', '–', '1', '1 in 4,294,967,296'],
  }
  for (const [name, figures] of Object.entries(levels)) {
    await expect(page.getByRole('row', { name }).getByRole('cell')).toHaveText(figures)
  }
  await expect(page.getByRole('dialog')).toContainText('top 15')
  await expect(page.getByRole('dialog')).toContainText('The cheat: type #9999')
  await page.keyboard.press('Escape')

  await page.getByRole('radio', { name: 'Hangman' }).check()
  await expect(page.getByRole('main')).toContainText('You have 6 lives')
  await page.getByRole('radio', { name: 'Robot guesses' }).check()
  await expect(page.getByRole('main')).toContainText('3 to 20 letters')
})

test('Start has a card for each game, with the lie and Evil on theirs', async ({ game, page }) => {
  await fromMenu(page, 'Start')
  const cards = ['Numbers', 'Hangman', 'Spell it', 'Crack the safe', 'Five letters']
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(cards)
  await page.getByRole('switch', { name: 'One lie' }).check()
  await expect(button(page, /^Guess my number: You guess/)).toContainText('One lie')
  await expect(button(page, /^Pick a number: Robot guesses/)).toContainText('One lie')
  await page.getByRole('switch', { name: 'Evil' }).check()
  await button(page, /^Hangman: You guess Evil/).click()
  await expect.poll(() => game.call('currentRound')).toMatchObject({ setup: { evil: true } })
})

test('a young reader has fewer choices, until they ask for more', async ({ game, page }) => {
  const child = { name: 'Mo', initials: '', colour: 'gold', stage: 'reading' }
  await game.call('changeSettings', { playerId: (await game.call('savePlayer', child)).id })
  await fromMenu(page, 'Start')
  await expect(button(page, /You guess|Robot guesses/)).toHaveCount(8)
  await expect(button(page, /^Options for/).or(page.getByRole('switch'))).toHaveCount(0)
  await button(page, 'More choices').click()
  await expect(button(page, /^Options for/)).toHaveCount(9)
})
