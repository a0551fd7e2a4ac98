import { clipboardText, setDate } from './support/desktop'
import { expect, test } from './support/fixture'
import { button, halve, saying, typeGuess } from './support/moves'
import { dialogButton, fromMenu, initialsField, result } from './support/screens'

test('the menu starts today’s puzzles, and a past day mends no streak', async ({ game, page }) => {
  await setDate(game, '2030-03-14T12:00')
  await fromMenu(page, 'Rules')
  await fromMenu(page, 'Today’s number')
  await saying(page).waitFor()
  await halve(page, 1, 100)
  await fromMenu(page)
  await expect(button(page, 'Today’s number: solved')).toBeVisible()
  const today = page.getByRole('group', { name: 'Daily puzzles' })
  await expect(today.getByRole('button', { name: /^Today’s/ })).toHaveCount(4)

  await fromMenu(page, 'Today', '13')
  await dialogButton(page, 'Play the number').click()
  await expect(page.getByText('13 Mar 2030')).toBeVisible()
  await halve(page, 1, 100)
  await button(page, 'Daily puzzles').click()
  await expect(button(page, '13 solved')).toBeVisible()
  await expect(button(page, '15')).toHaveCount(0)
  await expect(page.getByText('Streak: 1 day')).toBeVisible()
})

test('the daily counts once, and its copied result spoils nothing', async ({ game, page }) => {
  await setDate(game, '2030-03-14T12:00')
  await fromMenu(page, 'Start', 'Daily puzzle', 'Play the number')
  await saying(page).waitFor()
  const { range } = await game.call('currentRound')
  const { secret, guesses } = await halve(page, range.min, range.max)
  await expect(result(page)).toContainText('Streak: 1 day')
  await button(page, 'Daily puzzles').click()
  await expect(page.getByText('Streak: 1 day')).toBeVisible()

  await button(page, 'Copy result').click()
  await page.getByText('Copied.').waitFor()
  const [heading, verdict, trail, streak] = (await clipboardText(game)).split(/[\r\n]+/)
  expect(heading).toMatch(/^Guesswork, 2030-03-14: 1 of \d solved$/)
  expect(streak).toBe('Streak: 1 day')
  expect(verdict).toMatch(`Guess my number: Solved in ${guesses} guess`)
  expect(trail).toMatch(/^\D+$/)

  await button(page, 'See it').click()
  await expect(saying(page)).toHaveText(`Yes, it’s ${secret}!`)
  expect((await game.call('daily')).results).toHaveLength(1)

  await setDate(game, '2030-03-15T00:01')
  await button(page, 'Back').click()
  await expect(button(page, 'Play the number')).toBeVisible()
  await expect(page.getByText('Streak: 1 day')).toBeVisible()
})

test('a challenge code may be typed sloppily, but not wrongly', async ({ game, page }) => {
  await fromMenu(page, 'Start', 'Challenge a friend')
  await page.keyboard.type('hippopotamus')
  await button(page, 'Get a code').click()
  await dialogButton(page, 'Copy').click()
  await page.getByText('Copied.').waitFor()
  const code = await clipboardText(game)
  await expect(page.getByRole('dialog')).toContainText(code)

  await fromMenu(page, 'Start', 'Challenge a friend')
  const field = page.getByRole('textbox', { name: 'Challenge code' })
  await field.fill(code.slice(0, -1) + (code.endsWith('A') ? 'B' : 'A'))
  await field.press('Enter')
  await expect(page.getByRole('alert')).toContainText('looks mistyped')

  const sloppy = code.toLowerCase().replaceAll('-', '  ').replaceAll('0', 'O').replaceAll('1', 'i')
  await field.clear()
  await typeGuess(page, ` ${sloppy} `)
  await saying(page).waitFor()
  await page.keyboard.type('hipotamus')
  await expect(saying(page)).toHaveText('Yes, it’s “hippopotamus”!')
  await expect(initialsField(page)).toBeHidden()
})
