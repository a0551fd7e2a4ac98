import { expect, test } from './support/fixture'
import { button, saying, typeGuess } from './support/moves'
import { addScore, expectOnBoard } from './support/scores'
import { dialogButton, fromMenu } from './support/screens'

async function addPlayer(page, name) {
  await button(page, 'Add a player').click()
  await typeGuess(page, name)
  await expect(page.getByRole('dialog')).toBeHidden()
}

test('any name works, and players can be renamed and deleted', async ({ page, open }) => {
  await button(page, 'Player 1: change player').click()
  for (const name of ['J.R.', 'constructor', '李']) await addPlayer(page, name)
  await button(page, 'Change Player 1').click()
  await typeGuess(page, 'Ada')
  await button(page, 'Delete J.R.').click()
  await dialogButton(page, 'Delete').click()
  await button(page, 'constructor').click()

  const next = await open()
  await button(next.page, 'constructor: change player').click()
  const players = next.page.getByRole('listitem')
  await expect(players).toContainText(['Ada', 'constructor', '李', 'Add a player'])
  await expect(players).toHaveCount(4)
})

test('boards are shared, while bests and statistics are a player’s own', async ({ game, page }) => {
  await addScore(game, 'ONE')
  await expectOnBoard(page, 'ONE')
  await expect(page.getByText('Player 1, your best')).toBeVisible()

  await fromMenu(page, /change player$/)
  await addPlayer(page, 'Ben')
  await expectOnBoard(page, 'ONE')
  await expect(page.getByText('your best')).toBeHidden()
  await fromMenu(page, 'Statistics')
  await expect(page.getByText('your charts will start here')).toBeVisible()
})

async function handOver(page, guesser, secret) {
  await expect(page.getByText(`${guesser}, look away`)).toBeVisible()
  await typeGuess(page, secret)
  await saying(page).waitFor()
}

test('a match goes on after a restart, to a tied podium', async ({ page, open }) => {
  await fromMenu(page, 'Start', 'Match')
  await addPlayer(page, 'Ben')
  await page.getByRole('radio', { name: 'We do, in turn' }).check()
  await button(page, 'Fewer rounds').click()
  await button(page, 'Start the match').click()
  await handOver(page, 'Player 1', 42)
  await typeGuess(page, 42)
  await button(page, 'Continue').click()
  await expect(page.getByRole('row', { name: 'Ben' }).getByRole('cell')).toHaveText(['2', '0', '0'])
  await handOver(page, 'Ben', 17)

  const { page: next } = await open()
  await saying(next).waitFor()
  await typeGuess(next, 17)
  await button(next, 'Continue').click()
  for (const guesser of ['Ben', 'Player 1']) {
    await expect(next.getByText('Round 2 of 2')).toBeVisible()
    await handOver(next, guesser, 60)
    for (const guess of [50, 60]) await typeGuess(next, guess)
    await button(next, 'Continue').click()
  }
  await expect(
    next.getByRole('heading', { name: 'It’s a tie! Player 1 and Ben win.' }),
  ).toBeVisible()
})
