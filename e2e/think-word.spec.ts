import { expect, test } from './support/fixture'
import { button, counter, openRound, saying, typeGuess } from './support/moves'
import { board, lives, result, title } from './support/screens'

/** Gives `mark` the places, from 1, of each letter that is asked, until the round ends. */
async function keep(page, word, mark) {
  for (let guesses = 1; ; guesses++) {
    const letter = /letter (\w)\?/.exec(await saying(page).innerText())?.[1].toLowerCase()
    if (!letter) return
    await mark([...word].flatMap((each, at) => (each === letter ? [at + 1] : [])))
    await expect(counter(page, guesses)).toBeVisible()
  }
}

test('by mouse alone', async ({ page }) => {
  await button(page, 'Start').click()
  await button(page, /^Think of a word/).click()
  await button(page, 'More letters').click()
  await button(page, 'Place 7').waitFor()
  await keep(page, 'teacher', async (places) => {
    for (const place of places) await button(page, `Place ${place}`).click()
    await button(page, places.length > 0 ? 'Yes, it goes there' : 'Not in my word').click()
  })
  await expect(saying(page)).toHaveText('Your word is “teacher”!')
  await button(page, 'Play again').click()
  await expect(counter(page, 0)).toBeVisible()
})

test('by keyboard alone', async ({ page }) => {
  await page.keyboard.press('1')
  await expect(title(page)).toHaveText('Pick a game')
  await page.keyboard.press('4')
  await keep(page, 'animal', (places) =>
    places.length > 0 ? typeGuess(page, places.join('')) : page.keyboard.press('n'),
  )
  await expect(saying(page)).toHaveText('Your word is “animal”!')
  await result(page).waitFor()
  await page.keyboard.press('Enter')
  await expect(counter(page, 0)).toBeVisible()
})

test('Undo gives a life back, and a loss checks the answers', async ({ game, page }) => {
  const { question } = await openRound(game, { mode: 'think-word', length: 5 })
  await expect(board(page)).toContainText(/[\d,]+ words still fit/)
  await page.keyboard.press('n')
  await expect(lives(page, 5)).toBeVisible()
  await button(page, 'Undo').click()
  await expect(lives(page, 6)).toBeVisible()

  await page.keyboard.type('nnnnnn')
  await expect(saying(page)).toHaveText('You beat me!')
  await result(page).waitFor()
  await typeGuess(page, 'arise')
  await expect(board(page).getByRole('status')).toContainText('“arise”? Hmm')
  await expect(board(page).getByRole('status')).toContainText(question.toUpperCase())
})

test('in French it says what a key stands for, and writes the word with its accents', async ({
  game,
  page,
}) => {
  await openRound(game, { mode: 'think-word', length: 5, language: 'fr' })
  await expect(board(page)).toContainText('Æ, Œ are letters of their own.')
  await keep(page, 'ecole', async (places) => {
    if (places[0] === 1) await expect(board(page)).toContainText('E also stands for É, È, Ê, Ë.')
    await (places.length > 0 ? typeGuess(page, places.join('')) : page.keyboard.press('n'))
  })
  await expect(saying(page)).toHaveText('Your word is “école”!')
})
