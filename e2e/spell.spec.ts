import path from 'node:path'
import { saveThrough } from './support/desktop'
import { expect, test } from './support/fixture'
import { button, saying, typeGuess } from './support/moves'
import { fromMenu } from './support/screens'

test('a word is missed, climbs its steps by mouse and keys, and reaches the report', async ({
  game,
  page,
  folder,
}) => {
  const words = [{ word: 'árbol', clue: 'El árbol es alto.' }]
  await game.call('saveWordList', { name: 'Semana', language: 'es', words })
  await game.call('changeSettings', { muted: true, firstStep: 'gaps' })
  await fromMenu(page, 'Start', 'My words')
  await page.getByRole('button', { name: /^Spell it/ }).click()
  const board = page.getByRole('region', { name: 'Board' })
  const again = () => page.locator('[aria-busy=false] #next-step').click()

  // With the sound off the word is shown, until a key is pressed. Its sentence never shows it.
  await button(page, 'See the word again').click()
  await expect(board.getByRole('status')).toHaveText('árbol')
  await page.keyboard.type('x')
  await expect(board).not.toContainText('árbol')
  await page.keyboard.type('x')
  await page.keyboard.press('Enter')
  await expect(saying(page)).toHaveText('Good try! Look at the marked letters.')
  await typeGuess(page, 'arbol')
  await expect(saying(page)).toHaveText('Nearly! Look closely at the letter “á”.')
  for (const name of [...'árbol', 'Check']) await button(page, name).click()
  await again()

  await expect(saying(page)).toHaveText('Put the letters in order.')
  for (const name of [...'árbol', 'Check']) await button(page, name).click()
  await again()
  await expect(saying(page)).toHaveText('Fill in the missing letters.')
  const { pattern } = await game.call('currentRound')
  await typeGuess(page, [...'árbol'].filter((_, at) => pattern[at] === null).join(''))
  await again()
  await expect(saying(page)).toHaveText('Spell the whole word.')
  await typeGuess(page, 'árbol')
  await expect(board).toContainText('You have mastered the whole list!')

  await fromMenu(page, 'Start', 'My words')
  await expect(page.getByRole('listitem')).toContainText('1 of 1 mastered')
  await button(page, 'Report on Semana').click()
  await expect(page.getByRole('cell', { name: /^Mastered/ })).toContainText('arbol')
  const csv = await saveThrough(game, 'Export as CSV', path.join(folder, 'report.csv'))
  expect(csv).toContain('Player 1,,árbol,Mastered,4,1,0,')
})
