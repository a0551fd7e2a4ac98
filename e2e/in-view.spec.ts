import { expect, test } from './support/fixture'
import { resize } from './support/launch'
import { button, openRound, saying, typeGuess } from './support/moves'
import { letterKeys } from './support/screens'

test('a long name, a long clue and a high zoom leave the game in view', async ({ game, page }) => {
  const { call } = game
  await resize(game, 800, 600)
  const { id } = await call('savePlayer', { name: 'W'.repeat(20), initials: '', colour: 'gold' })
  await call('changeSettings', { playerId: id })
  const clue = 'A clue that goes on and on. '.repeat(7)
  await openRound(game, { mode: 'hangman', word: 'a rather long phrase to find', clue })
  await button(page, /^Clue/).click()
  await expect(page.getByRole('region', { name: 'Board' })).toContainText(clue.trim())
  await expect(letterKeys(page).last()).toBeInViewport({ ratio: 1 })
  await expect(button(page, 'Back')).toBeInViewport({ ratio: 1 })

  await call('changeSettings', { zoom: 2 })
  await openRound(game, { mode: 'guess-number', level: 'advanced', secret: 7 })
  await typeGuess(page, 500)
  await button(page, 'Give up').scrollIntoViewIfNeeded()
  await expect(saying(page)).toHaveText('My number is lower')
  await expect(saying(page)).toBeInViewport({ ratio: 1 })
})
