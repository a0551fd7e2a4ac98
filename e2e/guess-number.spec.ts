import { expect, test } from './support/fixture'
import { button, clickGuess, counter, halve, openRound, saying, typeGuess } from './support/moves'
import {
  board,
  dialogButton,
  fromMenu,
  initialsField,
  lives,
  playWith,
  result,
  title,
} from './support/screens'

const newRow = (page) => result(page).getByRole('row', { name: 'new' })

async function cheat(page, code) {
  await typeGuess(page, code)
  const whisper = await board(page).getByText('Psst').innerText()
  return Number(whisper.replace(/\D/g, ''))
}

test('by mouse alone', async ({ page }) => {
  await button(page, 'Start').click()
  await button(page, /^Guess my number/).click()
  const { secret, guesses } = await halve(page, 1, 100, clickGuess)
  await expect(saying(page)).toHaveText(`Yes, it’s ${secret}!`)
  await expect(board(page)).toContainText(`You found it in ${guesses} guess`)
  await expect(result(page)).toContainText('First personal best')

  await button(page, /^On-screen keys/).click()
  for (const key of ['A', 'B', '7', 'Done']) await dialogButton(page, key).click()
  await button(page, 'Save').click()
  await expect(newRow(page).getByRole('rowheader')).toHaveText('AB7')
  await button(page, 'Play again').click()
  await expect(counter(page, 0)).toBeVisible()
})

test('by keyboard alone', async ({ page }) => {
  await page.keyboard.press('1')
  await expect(title(page)).toHaveText('Pick a game')
  await page.keyboard.press('1')
  await expect(page.getByRole('textbox', { name: 'Your guess' })).toBeFocused()
  const { secret } = await halve(page, 1, 100)
  await expect(saying(page)).toHaveText(`Yes, it’s ${secret}!`)

  await expect(initialsField(page)).toBeFocused()
  await typeGuess(page, 'zoë')
  await expect(newRow(page).getByRole('rowheader')).toHaveText('ZOË')
  await page.keyboard.press('Enter')
  await expect(counter(page, 0)).toBeVisible()
  await halve(page, 1, 100)
  await expect(newRow(page).getByRole('rowheader')).toHaveText('ZOË')
  await expect(button(page, 'Play again')).toBeFocused()
  await expect(initialsField(page)).toBeHidden()
  await button(page, 'Change initials').press('Enter')
  await expect(initialsField(page)).toBeFocused()
  await typeGuess(page, 'mo')
  await expect(newRow(page).getByRole('rowheader')).toHaveText('MO')
})

test('each guess narrows the number line and joins the history', async ({ game, page }) => {
  await openRound(game, { mode: 'guess-number', level: 'advanced', secret: 680 })
  for (const guess of [' 500 ', '1,000', '７００', '+007']) await typeGuess(page, guess)
  const history = page.getByRole('list', { name: 'Guesses so far' }).getByRole('listitem')
  await expect(history).toHaveText([/500\s*higher/, /1,000\s*lower/, /700\s*lower/, /7\s*higher/])
  await expect(page.getByRole('img', { name: 'Still possible: 501 to 699' })).toBeVisible()
  await expect(board(page)).toContainText('already ruled out')
})

test('hardcore shows its odds first, and a loss shows the number', async ({ game, page }) => {
  await playWith(page, 'Guess my number', 'Advanced', 'Hardcore')
  await expect(lives(page, 4)).toBeVisible()
  await fromMenu(page, 'Start')
  await expect(button(page, /^Guess my number/)).toContainText('1.5%')

  await openRound(game, { mode: 'guess-number', level: 'advanced', hardcore: true, secret: 777 })
  for (const guess of [1, 2, 3, 4]) {
    await typeGuess(page, guess)
    await expect(lives(page, 4 - guess)).toBeVisible()
  }
  await expect(saying(page)).toHaveText('My number was 777')
  await expect(board(page)).toContainText('You made 4 guesses')
  await expect(button(page, 'Play again')).toBeFocused()
})

for (const [name, level, code] of [
  ['Intermediate', 'intermediate', '9999'],
  ['Nostradamus', 'nostradamus', '#9999'],
]) {
  test(`${code} reveals the number on ${name}, free but unranked`, async ({ game, page }) => {
    await playWith(page, 'Guess my number', name)
    const secret = await cheat(page, code)
    await expect(counter(page, 0)).toBeVisible()
    await typeGuess(page, secret)
    await expect(board(page)).toContainText('You found it in 1 guess')
    await expect(initialsField(page)).toBeHidden()
    const { entries, best } = await game.call('leaderboard', { mode: 'guess-number', level })
    expect({ entries, best }).toEqual({ entries: [], best: undefined })
  })
}

test('9999 is an ordinary guess where it lies in the range', async ({ game, page }) => {
  await openRound(game, { mode: 'guess-number', level: 'nostradamus', secret: 10_000 })
  await typeGuess(page, 9999)
  await expect(saying(page)).toHaveText('My number is higher')
  expect(await game.call('currentRound')).not.toHaveProperty('secret')
})

test('refused input names its cause and costs nothing', async ({ game, page }) => {
  const setup = { mode: 'guess-number', level: 'intermediate', hardcore: true, secret: 68 }
  await openRound(game, setup)
  await typeGuess(page, 50)
  await expect(counter(page, 1)).toBeVisible()
  const refusals = [
    ['', 'Type a number first'],
    ['abc', 'not a number'],
    ['12abc', 'letters or signs'],
    ['2.5', 'Whole numbers only'],
    ['1e3', 'in full'],
    ['0x10', 'computer notation'],
    ['101', '100'],
    ['50', 'already tried 50'],
  ]
  for (const [text, cause] of refusals) {
    await typeGuess(page, text)
    await expect(saying(page)).toContainText(cause)
    await expect(page.getByRole('textbox', { name: 'Your guess' })).toHaveValue(text)
  }
  await expect(counter(page, 1)).toBeVisible()
  await expect(lives(page, 6)).toBeVisible()
})
