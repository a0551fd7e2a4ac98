import path from 'node:path'
import { saveThrough } from './support/desktop'
import { expect, test } from './support/fixture'
import { kill } from './support/launch'
import { button, counter, halve, openRound, typeGuess } from './support/moves'
import { addScore, expectOnBoard } from './support/scores'
import { dialogButton, initialsField, lives, playWith, result, tiles } from './support/screens'

test('a signed score survives a kill and a restart', async ({ game, page, open }) => {
  await playWith(page, 'Guess my number')
  await halve(page, 1, 100)
  await result(page).waitFor()
  await typeGuess(page, 'abcd')
  await expect(page.getByRole('alert')).toHaveText('Type 1 to 3 letters or digits.')
  await initialsField(page).fill('ada')
  await page.keyboard.press('Enter')
  await result(page).getByRole('table').waitFor()
  await kill(game)
  await expectOnBoard((await open()).page, 'ADA')
})

test('quitting at the result keeps the score, under the last initials', async ({
  game,
  page,
  open,
}) => {
  await addScore(game, 'ADA')
  await playWith(page, 'Guess my number')
  await halve(page, 1, 100)
  await result(page).getByRole('table').waitFor()
  await expectOnBoard((await open()).page, 'ADA', 'ADA')
})

test('a round in progress resumes after a restart', async ({ game, page, open }) => {
  await openRound(game, { mode: 'hangman', word: 'otter' })
  await page.keyboard.type('tz')
  await counter(page, 2).waitFor()

  const next = await open()
  await expect(tiles(next.page)).toHaveAccessibleName(/: blank, t, t, blank, blank$/i)
  await expect(lives(next.page, 5)).toBeVisible()
  await next.page.keyboard.type('oer')
  await expect(next.page.getByRole('heading', { name: 'Yes, it’s “otter”!' })).toBeVisible()
})

test('clearing a board asks first', async ({ game, page }) => {
  await addScore(game, 'ADA')
  await expectOnBoard(page, 'ADA')
  await button(page, 'Clear').click()
  await expect(dialogButton(page, 'Cancel')).toBeFocused()
  await page.keyboard.press('Enter')
  await expectOnBoard(page, 'ADA')

  await button(page, 'Clear').click()
  await dialogButton(page, 'Clear it').click()
  await expect(page.getByText('Nobody is here yet')).toBeVisible()
})

test('the boards export as CSV in which initials stay text', async ({ game, page, folder }) => {
  await addScore(game, '1E3')
  await expectOnBoard(page, '1E3')
  const csv = await saveThrough(game, 'Export', path.join(folder, 'boards.csv'))
  expect(csv.trim().split('\r\n')).toEqual([
    'Game,Level,Place,Initials,Guesses,Score,Seconds,Date',
    expect.stringMatching(/^Guess my number,Intermediate,1,'1E3,\d,/),
  ])
})
