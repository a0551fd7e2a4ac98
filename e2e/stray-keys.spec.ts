import { expect, test } from './support/fixture'
import { button, counter, openRound, saying, typeGuess } from './support/moves'
import { lives, result } from './support/screens'

test('keys typed past the end of a round do not act on its result', async ({ game, page }) => {
  await page.clock.install()
  const { id } = await openRound(game, {
    mode: 'guess-number',
    level: 'nostradamus',
    hardcore: true,
  })
  await page.clock.pauseAt(Date.now() + 60_000)
  await typeGuess(page, 5)
  await expect(saying(page)).toHaveText(/^My number was/)
  await page.clock.runFor(150)
  await page.keyboard.press('Enter')
  await page.clock.runFor(500)
  await expect(button(page, 'Play again')).toBeFocused()
  expect((await game.call('currentRound')).id).toBe(id)
  await page.keyboard.press('Enter')
  await expect(counter(page, 0)).toBeVisible()
})

test('a pressed button hands the keys back, and a shortcut costs nothing', async ({
  game,
  page,
}) => {
  await openRound(game, { mode: 'hangman', word: 'apple', strict: true })
  await page.keyboard.down('Meta')
  await page.keyboard.down('z')
  // Playwright types nothing under a modifier, where Linux does.
  await page.keyboard.insertText('z')
  await page.keyboard.up('z')
  await page.keyboard.up('Meta')

  await button(page, /^Hint/).click()
  await page.keyboard.press('Enter')
  await page.keyboard.type('applez')
  await button(page, 'Delete').click()
  await page.keyboard.press('Enter')
  await expect(saying(page)).toHaveText('Yes, it’s “apple”!')
  await expect(lives(page, 6)).toBeVisible()
  await expect(result(page)).toContainText('Unranked')

  await openRound(game, { mode: 'think-word', length: 3 })
  await button(page, 'Not in my word').click()
  await expect(counter(page, 1)).toBeVisible()
  await page.keyboard.press('Enter')
  await page.keyboard.type('123')
  await page.keyboard.press('Enter')
  await expect(saying(page)).toHaveText(/^Your word is/)
  await expect(counter(page, 2)).toBeVisible()
  await button(page, 'Undo').click()
  await expect(saying(page)).toHaveText(/^Does your word/)
})
