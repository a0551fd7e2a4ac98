import { marksOf } from '../src/main/engine/five/testing/players'
import { expect, test } from './support/fixture'
import { button, counter, openRound, saying, typeGuess } from './support/moves'
import { board, result } from './support/screens'

const mode = 'five-letters'

test('by keyboard, where a refused try costs nothing and can be mended', async ({ game, page }) => {
  await openRound(game, { mode, word: 'tiger' })
  await typeGuess(page, 'greex')
  await expect(saying(page)).toHaveText('I don’t know that word.')
  await expect(board(page)).toContainText('Your try: G, R, E, E, X')
  await page.keyboard.press('Backspace')
  await typeGuess(page, 'n')
  await expect(board(page)).toContainText(
    'Row 1, green: G elsewhere, R elsewhere, E absent, E in place, N absent.',
  )
  for (const key of ['E, in place', 'G, goes somewhere else', 'N, not in the word'])
    await expect(button(page, key)).toBeVisible()

  await page.keyboard.press(' ')
  await expect(
    page.getByText('In the right place: blank, blank, blank, E, blank. Goes somewhere else: G, R.'),
  ).toBeAttached()

  // No key waits for the marks before it.
  await page.keyboard.type('house\ntiger\n')
  await expect(saying(page)).toHaveText('Yes, it’s “tiger”!')
  await expect(counter(page, 3)).toBeVisible()
})

test('by mouse in Russian, with a hint, and a retry by keyboard', async ({ game, page }) => {
  await openRound(game, { mode, language: 'ru', word: 'зебра' })
  const click = async (word) => {
    for (const letter of word) await button(page, new RegExp(`^${letter}(,|$)`)).click()
    await button(page, 'Try it').click()
  }
  await click('ЧАЩАХ')
  await expect(counter(page, 1)).toBeVisible()
  await button(page, /^Hint/).click()
  await expect(saying(page)).toHaveText(/^Hint: try/)
  await expect(board(page)).toContainText(/Your try: (., ){4}./)
  for (let left = 5; left > 0; left--) await button(page, 'Delete').click()
  await click('ЗЕБРА')
  await result(page).waitFor()

  await button(page, 'Review').click()
  await expect(page.getByText(/It has А more than once/).first()).toBeVisible()
  await button(page, /^Try/).click()
  await page.getByRole('dialog').waitFor()
  await page.keyboard.type('норкы')
  await page.keyboard.press('Backspace')
  await typeGuess(page, 'а')
  await expect(page.getByText(/^A good start/).first()).toBeVisible()
})

test('the computer finds a word from marks, and catches those that cannot be true', async ({
  game,
  page,
}) => {
  await openRound(game, { mode: 'think-five' })
  await typeGuess(page, '123455')
  await expect(board(page)).toContainText('a letter has nowhere else to go')
  await expect(counter(page, 0)).toBeVisible()

  const NAMES = { here: 'in place', elsewhere: 'elsewhere', absent: 'absent' }
  for (let guesses = 1; !(await result(page).isVisible()); guesses++) {
    const [, question] = /“(\w+)”/.exec(await saying(page).innerText())
    for (const [place, mark] of marksOf(question, 'plump').entries()) {
      const tile = board(page).getByRole('listitem').getByRole('button').nth(place)
      while (!(await tile.getAttribute('aria-label')).endsWith(NAMES[mark])) await tile.click()
    }
    await button(page, 'Answer').click()
    await expect(counter(page, guesses)).toBeVisible()
  }
  await expect(saying(page)).toHaveText('Your word is “plump”!')
  await button(page, 'Undo').click()
  await expect(saying(page)).toHaveText('Is it “plump”?')
})
