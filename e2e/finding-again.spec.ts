import { setDate } from './support/desktop'
import { expect, test } from './support/fixture'
import { button, goToMenu, openRound, saying } from './support/moves'
import { dialogButton, fromMenu, title } from './support/screens'

const NEWCOMER = { initials: '', colour: 'gold' }

/** Gives up every turn of a match between the current player and a new one. */
async function playMatch({ call }) {
  const { playerId } = (await call('snapshot')).settings
  const { id } = await call('savePlayer', { ...NEWCOMER, name: 'Ben' })
  const game = { mode: 'guess-number', level: 'baby' }
  await call('startMatch', { players: [playerId, id], rounds: 1, keeper: 'computer', game })
  while ((await call('currentMatch')).turn) {
    await call('playTurn')
    await call('play', { type: 'give-up' })
  }
}

test('the calendar opens a day’s word in each language that it was played in', async ({
  game,
  page,
}) => {
  await setDate(game, '2030-03-14T12:00')
  const words = {}
  for (const [name, language] of [
    ['English', 'en'],
    ['German', 'de'],
  ]) {
    await game.call('startRound', { mode: 'hangman', daily: true, language })
    words[name] = (await game.call('play', { type: 'give-up' })).secret
  }
  await setDate(game, '2030-03-20T12:00')
  await fromMenu(page, 'Start', 'Daily puzzle')
  for (const [name, word] of Object.entries(words)) {
    await button(page, '14 not solved not solved').click()
    const section = page.getByRole('dialog').locator('li', { hasText: name })
    await section.getByRole('button', { name: 'See it' }).click()
    await expect(saying(page)).toHaveText(`The word was “${word}”`)
    await page.keyboard.press('Escape')
  }
})

test('a screen or a dialog that throws leads back to the menu', async ({ page, faults }) => {
  await page.evaluate(() => {
    Intl.Locale.prototype.getWeekInfo = HTMLDialogElement.prototype.showModal = () => {
      throw new Error('broken')
    }
  })
  const breakages = [
    () => fromMenu(page, 'Start', 'Daily puzzle'),
    () => button(page, 'Language').click(),
    () => page.keyboard.press('?'),
  ]
  for (const [at, breakSomething] of breakages.entries()) {
    await breakSomething()
    await expect(title(page)).toHaveText('Oops!')
    await expect(button(page, 'Back to the menu')).toBeFocused()
    await page.keyboard.press(at === 0 ? 'Escape' : 'Enter')
    await expect(button(page, 'Start')).toBeFocused()
  }
  expect(faults.splice(0)).toEqual(breakages.map(() => 'Error: broken'))
})

test('the clock deals in the language of whoever is playing now', async ({ game, page }) => {
  const { playerId: first } = (await game.call('snapshot')).settings
  const { id: second } = await game.call('savePlayer', { ...NEWCOMER, name: 'Ben' })
  for (const [playerId, wordsLanguage] of [
    [first, 'de'],
    [second, 'es'],
  ]) {
    await game.call('changeSettings', { playerId, wordsLanguage })
    await fromMenu(page, 'Start', 'Against the clock')
    await page.getByRole('radio', { name: 'Hangman' }).check()
    await dialogButton(page, 'Start the clock').click()
    await saying(page).waitFor()
    expect(await game.call('currentRound')).toMatchObject({ playerId, language: wordsLanguage })
    await goToMenu(page)
  }
})

test('after a match the menu has the player’s own round, and the podium until it is seen', async ({
  game,
  open,
}) => {
  const { id } = await openRound(game, { mode: 'hangman', word: 'penguin' })
  await game.call('play', { type: 'guess', text: 'e' })
  await playMatch(game)

  const { page, call } = await open()
  await expect(button(page, 'Carry on: Hangman')).toBeVisible()
  await button(page, 'See who won the match').click()
  await expect(page.getByRole('heading', { name: /^Nobody scored this time/ })).toBeVisible()
  await page.keyboard.press('Escape')
  await expect.poll(() => call('currentMatch')).toBeNull()
  await expect(button(page, 'See who won the match')).toBeHidden()
  await button(page, 'Carry on: Hangman').click()
  await saying(page).waitFor()
  expect(await call('currentRound')).toMatchObject({ id, status: 'playing', guesses: 1 })
})

test('a beginner’s word is still waiting after a match', async ({ game, page }) => {
  const { call } = game
  const mia = await call('savePlayer', { ...NEWCOMER, name: 'Mia', stage: 'starting' })
  await call('changeSettings', { playerId: mia.id })
  const { id, keys } = await call('startGame', 'hangman')
  await call('play', { type: 'guess', text: keys[0].key })
  await playMatch(game)
  await page.reload()

  await fromMenu(page, 'Start', 'Words')
  await saying(page).waitFor()
  expect(await call('currentRound')).toMatchObject({ id, status: 'playing', guesses: 1 })
})
