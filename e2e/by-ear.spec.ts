import { expect, test } from './support/fixture'
import { button, counter, openRound, saying, typeGuess } from './support/moves'
import { dialogButton, fromMenu, result } from './support/screens'

// What the page gives a screen reader. `npm run test:orca` listens to a real one.

const spoken = (page) => page.locator('#spoken')
const field = (page, name?) => page.getByRole('textbox', { name })

test('every game takes its keys in a text field, where a screen reader lets them through', async ({
  game,
  page,
}) => {
  const [list] = await game.call('practiceLists')
  for (const setup of [
    { mode: 'guess-number', level: 'classic' },
    { mode: 'think-number', level: 'classic' },
    { mode: 'hangman' },
    { mode: 'think-word', length: 5 },
    { mode: 'spell', list: list.id },
    { mode: 'crack-safe', level: 'classic' },
    { mode: 'think-safe', level: 'classic' },
    { mode: 'five-letters' },
    { mode: 'think-five' },
    { mode: 'guess-number', beginner: true },
  ]) {
    await openRound(game, setup)
    await expect(field(page), setup.mode).toBeFocused()
    await expect(spoken(page)).toContainText(await saying(page).innerText())
  }
})

test('sentences are kept apart, and a review gives its marks', async ({ game, page }) => {
  await openRound(game, { mode: 'guess-number', level: 'classic', secret: 24 })
  await typeGuess(page, 16)
  await expect(spoken(page)).toHaveText('My number is higher. It’s somewhere from 17 to 31.')
  await typeGuess(page, 24)
  await result(page).waitFor()
  await button(page, 'Review').click()
  await expect(field(page, 'arrows')).toBeFocused()
  await expect(spoken(page)).toHaveText(
    /^Whole round\. Skill: 100\. Luck: \d+\. Guess 1: 16\. Skill/,
  )
  await page.keyboard.press('ArrowRight')
  await expect(spoken(page)).toHaveText(/^Guess 2: 24\. Skill: 100\. Luck: \d+\. /)
  await expect(page.getByRole('meter', { name: 'Skill: 100' })).toHaveCount(2)
})

test('Space says the word and the misses again, and costs nothing', async ({ game, page }) => {
  await openRound(game, { mode: 'hangman', word: 'otter' })
  await page.keyboard.type('zqt')
  await expect(spoken(page)).toContainText('T is in 2 places')
  await page.keyboard.press('Space')
  await expect(spoken(page)).toHaveText(/blank, T, T, blank, blank\. Missed: Z, Q\.$/)
  // Orca would drop the very same text.
  const first = await spoken(page).textContent()
  await page.keyboard.press('Space')
  await expect.poll(() => spoken(page).textContent()).toBe(`${first}\u00a0`)
  await expect(counter(page, 3)).toBeVisible()
})

test('Enter on a second place marks it too', async ({ game, page }) => {
  await openRound(game, { mode: 'think-word', length: 6 })
  for (const place of [2, 5]) await button(page, `Place ${place}`).press('Enter')
  await field(page).focus()
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Enter')
  await expect(spoken(page)).toHaveText('Place 6 marked')
  await expect(counter(page, 0)).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(spoken(page)).toHaveText(/The word: blank, (\w), blank, blank, \1, \1$/)
})

test('a sentence is not kept behind a dialog, and the next screen says its own name', async ({
  game,
  page,
}) => {
  await openRound(game, { mode: 'guess-number', level: 'classic', secret: 24 })
  await typeGuess(page, 16)
  await expect(spoken(page)).toContainText('higher')
  await button(page, 'Give up').click()
  await expect(dialogButton(page, 'Cancel')).toBeFocused()
  await expect(spoken(page)).toBeEmpty()
  await page.keyboard.press('Escape')
  await typeGuess(page, 20)
  await expect(spoken(page)).toContainText('from 21')
  await fromMenu(page)
  await expect(spoken(page)).toHaveText('Main menu')
  await button(page, 'Settings').click()
  await expect(spoken(page)).toHaveText('Settings')
})

test('what is typed in a dialog is said there', async ({ game, page }) => {
  await openRound(game, { mode: 'think-safe', level: 'classic' })
  await page.getByRole('button', { name: /note/i }).click()
  await page.keyboard.press('1')
  await expect(page.getByRole('dialog').locator('[aria-live]')).toHaveText('star')
})

test('the report says what it shows', async ({ game, page }) => {
  const [list] = await game.call('practiceLists')
  const { say } = await game.call('startRound', { mode: 'spell', list: list.id })
  await game.call('play', { type: 'guess', text: 'wrong' })
  await game.call('play', { type: 'guess', text: say })
  await fromMenu(page, 'For teachers and parents', 'Class report')
  await expect(spoken(page)).toContainText(`1 pupil. The hardest word is “${say}”.`)
})
