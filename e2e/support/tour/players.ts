import { typeGuess } from '../moves'
import type { Part } from './guide'

const LONGEST_NAME = 'Wilhelmina Wojciechowska'

export const players: Part = async (guide) => {
  const { page, call, stop, button, radio, text, fromMenu } = guide
  await fromMenu('menu.change-player', 'players.add')
  await guide.dialog.waitFor()
  await page.keyboard.type(LONGEST_NAME)
  await stop('new player')
  await page.keyboard.press('Enter')
  await button('players.change-named', { name: LONGEST_NAME }).waitFor()
  await call('savePlayer', { name: 'Zoë', initials: '', colour: 'violet' })
  await button('players.change-named', { name: 'Zoë' }).waitFor()
  await stop('players')

  await fromMenu('menu.start', 'match.title')
  await button('player.first').click()
  await page.getByRole('button', { name: 'Zoë' }).click()
  await radio('match.keeper-players').check()
  await button('match.fewer').click()
  await button('match.fewer').click()
  await stop('match new')
  await button('match.start').click()
  await text('match.look-away').waitFor()
  await fromMenu()
  await button('menu.carry-on-match').waitFor()
  await stop('menu with a match')
  await button('menu.carry-on-match').click()
  for (const guesses of [[10, 42], [42], [1, 2, 42]]) {
    await text('match.look-away').waitFor()
    if (guesses.length === 3) await stop('match hand-over')
    await typeGuess(page, 42)
    await guide.saying.waitFor()
    for (const guess of guesses) await typeGuess(page, guess)
    await button('next.continue').click()
  }
  await button('match.new').waitFor()
  await stop('podium')
}
