import { expect, test } from './support/fixture'
import { button, counter, saying } from './support/moves'
import { board, playWith, result, title } from './support/screens'

const BUTTONS = {
  higher: 'My number is higher',
  lower: 'My number is lower',
  correct: 'That’s my number',
}
const OPPOSITE = { higher: 'lower', lower: 'higher' }

/** Answers until the number is found, falsely at guess number `lieAt`. */
async function keep(page, secret, say, lieAt = 0) {
  for (let guesses = 1; ; guesses++) {
    const asked = Number((await saying(page).innerText()).replace(/\D/g, ''))
    const truth = asked === secret ? 'correct' : secret > asked ? 'higher' : 'lower'
    await say(guesses === lieAt ? OPPOSITE[truth] : truth)
    await expect(counter(page, guesses)).toBeVisible()
    if (truth === 'correct') return guesses
  }
}

test('by mouse alone', async ({ page }) => {
  await button(page, 'Start').click()
  await button(page, /^Pick a number/).click()
  await expect(page.getByRole('button', { name: 'my number' })).toContainText(
    Object.values(BUTTONS),
  )
  await keep(page, 21, (answer) => button(page, BUTTONS[answer]).click())
  await expect(saying(page)).toHaveText('Your number is 21!')
  await expect(board(page)).toContainText('I found it in 5 guesses')
  await button(page, 'Play again').click()
  await expect(saying(page)).toHaveText('Is it 16?')
})

test('by keyboard alone, with digits or arrows', async ({ page }) => {
  await page.keyboard.press('1')
  await expect(title(page)).toHaveText('Pick a game')
  await page.keyboard.press('2')
  for (const keys of [
    { higher: '1', lower: '2', correct: '3' },
    { higher: 'ArrowUp', lower: 'ArrowDown', correct: 'ArrowRight' },
  ]) {
    await keep(page, 11, (answer) => page.keyboard.press(keys[answer]))
    await expect(saying(page)).toHaveText('Your number is 11!')
    await result(page).waitFor()
    await page.keyboard.press('Enter')
    await expect(saying(page)).toHaveText('Is it 16?')
  }
})

test('an impossible answer is refused with its reason, and can be undone', async ({ page }) => {
  await playWith(page, 'Pick a number')
  await page.keyboard.type('22222')
  await expect(board(page)).toContainText('lower than 1: that is the bottom of the range')
  await page.keyboard.press('1')
  await expect(board(page)).toContainText('higher than 1: you said it was lower than 2')
  await expect(counter(page, 4)).toBeVisible()

  await button(page, 'Undo').click()
  await expect(saying(page)).toHaveText('Is it 2?')
  await page.keyboard.press('Backspace')
  await expect(saying(page)).toHaveText('Is it 4?')
  await expect(counter(page, 2)).toBeVisible()
})

test('one lie is survived and pointed out, and a second is caught', async ({ page }) => {
  await playWith(page, 'Pick a number', 'You may lie once')
  const first = (await saying(page).innerText()).replace(/\D/g, '')
  const guesses = await keep(page, 31, (answer) => button(page, BUTTONS[answer]).click(), 1)
  expect(guesses).toBeLessThanOrEqual(8)
  await expect(saying(page)).toHaveText('Your number is 31!')
  await expect(board(page)).toContainText(`Your lie was “lower than ${first}”`)

  await button(page, 'Play again').click()
  await expect(counter(page, 0)).toBeVisible()
  await page.keyboard.type('1'.repeat(9))
  await expect(board(page)).toContainText('Caught you!')
})
