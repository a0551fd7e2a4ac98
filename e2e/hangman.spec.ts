import { wordFor } from './support/built-in'
import { expect, test } from './support/fixture'
import { button, counter, openRound, saying, typeGuess } from './support/moves'
import {
  board,
  clickLetters,
  dialogButton,
  fromMenu,
  initialsField,
  letterKeys,
  lives,
  playWith,
  result,
  tabAndEnter,
  tiles,
  title,
} from './support/screens'

const PENGUIN = { mode: 'hangman', word: 'penguin', clue: 'It swims but cannot fly' }

async function wordFromClue({ page, call }) {
  const { clue } = await call('currentRound')
  await expect(board(page)).toContainText(clue)
  return wordFor(clue)
}

test('by mouse alone', async ({ game, page }) => {
  await playWith(page, 'Hangman', 'Easy')
  const word = await wordFromClue(game)
  await clickLetters(page, word.toLowerCase())
  await expect(saying(page)).toHaveText(`Yes, it’s “${word}”!`)
  await expect(lives(page, 6)).toBeVisible()

  await button(page, /^On-screen keys/).click()
  for (const key of ['M', 'O', 'Done']) await dialogButton(page, key).click()
  await button(page, 'Save').click()
  await expect(result(page).getByRole('rowheader')).toHaveText('MO')
  await button(page, 'Play again').click()
  await expect(counter(page, 0)).toBeVisible()
})

test('by keyboard alone, ending on the whole word', async ({ game, page }) => {
  await page.keyboard.press('1')
  await expect(title(page)).toHaveText('Pick a game')
  await page.keyboard.press('3')
  await saying(page).waitFor()
  if ((await game.call('currentRound')).clueOnOffer) await tabAndEnter(page, /^Clue/)
  const word = await wordFromClue(game)
  await page.keyboard.press(word[0])
  await expect(counter(page, 1)).toBeVisible()
  await page.keyboard.press('Enter')
  await typeGuess(page, word)
  await expect(board(page)).toContainText('You found it in 2 guesses')

  await expect(initialsField(page)).toBeFocused()
  await typeGuess(page, 'kit')
  await expect(result(page).getByRole('rowheader')).toHaveText('KIT')
  await page.keyboard.press('Enter')
  await expect(counter(page, 0)).toBeVisible()
})

test('misses and wrong words cost a life, and a loss shows word and clue', async ({
  game,
  page,
}) => {
  await openRound(game, PENGUIN)
  await page.keyboard.type('nzz')
  await expect(saying(page)).toHaveText('You have already guessed that letter')
  await expect(tiles(page)).toHaveAccessibleName(/: blank, blank, n, blank, blank, blank, n$/i)
  await expect(button(page, 'Z, not in the word')).toBeVisible()
  await expect(lives(page, 5)).toBeVisible()

  await page.keyboard.press('Enter')
  await typeGuess(page, 'pelican')
  await expect(lives(page, 4)).toBeVisible()
  await page.keyboard.type('abcd')
  await expect(saying(page)).toHaveText('The word was “penguin”')
  await expect(board(page)).toContainText(PENGUIN.clue)
  await expect(board(page)).toContainText('You made 7 guesses')
})

test('a friend’s phrase is masked, and E reveals É', async ({ page }) => {
  await fromMenu(page, 'Start', 'Challenge a friend')
  const secret = page.getByRole('textbox', { name: 'Secret word' })
  await expect(secret).toHaveCSS('-webkit-text-security', 'disc')
  await typeGuess(page, '1234')
  await expect(page.getByRole('alert')).toHaveText('A word needs at least one letter.')

  await secret.fill('l’été là-bas')
  await button(page, 'Play it here').click()
  await saying(page).waitFor()
  await page.keyboard.press('e')
  await expect(tiles(page)).toHaveAccessibleName(
    /: blank, ['’], é, blank, é, space, blank, blank, -, blank, blank, blank$/i,
  )
  await page.keyboard.type('ltabs')
  await expect(saying(page)).toHaveText(/^Yes, it’s “l['’]été là-bas”!$/)
  await expect(initialsField(page)).toBeHidden()
})

test('balloons are one click away, and remembered', async ({ game, page, open }) => {
  await openRound(game, PENGUIN)
  await button(page, 'Use balloons').click()
  await button(page, 'Use stick figure').waitFor()
  const next = await open()
  await expect(button(next.page, 'Use stick figure')).toBeVisible()
  await fromMenu(next.page, 'Settings')
  await expect(next.page.getByRole('radio', { name: 'Balloons' })).toBeChecked()
})

test('the on-screen letters follow the chosen layout', async ({ game, page }) => {
  await openRound(game, PENGUIN)
  const layouts = {
    QWERTY: 'QWERTYUIOPASDFGHJKLZXCVBNM',
    AZERTY: 'AZERTYUIOPQSDFGHJKLMWXCVBN',
    ABC: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  }
  for (const [name, letters] of Object.entries(layouts)) {
    await fromMenu(page, 'Settings')
    await page.getByRole('radio', { name }).check()
    await fromMenu(page, /^Carry on/)
    await expect(letterKeys(page)).toHaveText([...letters])
  }
})

test('evil hangman is beaten by following the hints, and shows its dodges', async ({ page }) => {
  await playWith(page, 'Hangman', 'Evil')
  await expect(saying(page)).toHaveText('I’m playing evil')
  let guesses = 0
  while (await result(page).isHidden()) {
    await button(page, /^Hint/).click()
    await expect(saying(page)).toHaveText(/^Hint: try \w$/)
    await button(page, (await saying(page).innerText()).at(-1)).click()
    await expect(counter(page, ++guesses)).toBeVisible()
  }
  await expect(saying(page)).toHaveText(/^Yes, it’s/)
  await expect(initialsField(page)).toBeHidden()
  await button(page, /^How I dodged/).click()
  await expect(page.getByRole('dialog').getByRole('rowheader')).toHaveCount(guesses)
})

test('a clue has a price only where the score counts', async ({ game }) => {
  await openRound(game, { mode: 'hangman', difficulty: 'medium' })
  await expect(button(game.page, /^Clue/)).toContainText('−25% score')
  await button(game.page, /^Hint/).click()
  await expect(button(game.page, /^Clue/)).toHaveText('Clue')
})
