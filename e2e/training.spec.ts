import { expect, test } from './support/fixture'
import { button, typeGuess } from './support/moves'
import { fromMenu } from './support/screens'

test('a puzzle is failed and explained step by step, and the next is worked out and rated', async ({
  page,
  game,
}) => {
  for (const secret of [90, 80]) {
    await game.call('startRound', { mode: 'guess-number', secret })
    for (const guess of [50, 5, 9, 3, secret])
      await game.call('play', { type: 'guess', text: `${guess}` })
  }
  await fromMenu(page, 'Train')
  await expect(page.getByRole('heading', { name: 'Forgetting what is ruled out' })).toBeVisible()
  await button(page, 'Practise this').click()
  await expect(page.getByRole('heading', { name: 'Only one number fits. Which?' })).toBeVisible()
  await typeGuess(page, '500')
  await expect(page.locator('.problem')).toContainText('100')
  await page.getByRole('textbox').fill('50')
  await page.keyboard.press('Enter')

  const steps = page.getByRole('list', { name: 'How to find it' }).getByRole('listitem')
  await expect(page.getByRole('heading', { name: 'Not this time' })).toBeVisible()
  await expect(steps).toHaveCount(1)
  await page.keyboard.press('Enter')
  await expect(steps).toHaveCount(2)
  await expect(button(page, 'Next puzzle')).toBeFocused()
  await page.keyboard.press('Enter')

  await expect(page.getByRole('textbox')).toBeFocused()
  const floors = await page.getByRole('listitem').filter({ hasText: 'Higher than' }).allInnerTexts()
  await typeGuess(page, `${1 + Math.max(...floors.map((text) => Number(text.replace(/\D/g, ''))))}`)
  await expect(page.getByRole('heading', { name: 'Yes, that’s it!' })).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByText('Solved: 1')).toBeVisible()
  await expect(page.locator('strong')).toHaveText(/^[\d,]{3,5}$/)
})
