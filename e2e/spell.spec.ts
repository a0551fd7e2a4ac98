import path from 'node:path'
import { saveThrough } from './support/desktop'
import { expect, test } from './support/fixture'
import { button, goToMenu, saying, typeGuess } from './support/moves'
import { fromMenu } from './support/screens'

test('a word is missed, climbs its steps by mouse and keys, and reaches the report', async ({
  game,
  page,
  folder,
}) => {
  const words = [{ word: 'Ángel', clue: 'Ángel es alto.' }]
  await game.call('saveWordList', { name: 'Semana', language: 'es', words })
  await game.call('changeSettings', { muted: true, firstStep: 'gaps' })
  await fromMenu(page, 'Start', 'My words')
  await page.getByRole('button', { name: /^Spell it/ }).click()
  const board = page.getByRole('region', { name: 'Board' })
  const again = () => page.locator('[aria-busy=false] #next-step').click()

  // Mute does not show the word. Only the lack of a voice does, until a key is pressed.
  await expect(board).toContainText('The sound is off.')
  await expect(board).not.toContainText('Ángel')
  await expect(board.getByRole('status')).toHaveText('Ángel', { timeout: 20_000 })
  await page.keyboard.type('x')
  await expect(board).not.toContainText('Ángel')
  await page.keyboard.press('Enter')
  await expect(saying(page)).toHaveText('Good try! Look at the marked letters.')
  await typeGuess(page, 'ángel')
  await expect(saying(page)).toHaveText('Nearly! Check the capitals.')
  for (const name of ['Capital letter', ...'Ángel', 'Check']) await button(page, name).click()

  for (const ask of [/in order/, /the gaps/, /^Spell the whole/]) {
    await again()
    await expect(saying(page)).toHaveText(ask)
    await expect(board.getByRole('status')).toHaveText('Ángel')
    for (const name of [...(ask.test('in order') ? [] : ['Capital letter']), ...'Ángel', 'Check']) {
      await button(page, name).click()
    }
  }
  await expect(board).toContainText('Spell it again on another day to master it.')

  await fromMenu(page, 'Start', 'My words')
  await button(page, 'Report on Semana').click()
  await expect(page.getByRole('cell', { name: /^Right so far No voice/ })).toContainText('ángel')
  const csv = await saveThrough(game, 'Export as CSV', path.join(folder, 'report.csv'))
  expect(csv).toContain('Player 1,,Ángel,Right so far,4,1,0,"x, ángel"')
})

test('a teacher opens a test, a pupil sits it, and a mended word mends the score', async ({
  game,
  page,
}) => {
  const words = [{ word: 'libary' }, { word: 'colonel' }]
  const { id } = await game.call('saveWordList', { name: 'Week 1', language: 'en', words })
  await game.call('saveWeek', { lists: [id] })
  await fromMenu(page, 'For teachers and parents', 'Choose the words', 'Tests')
  await page.getByRole('switch', { name: 'Test: Week 1' }).check()

  for (const position of [1, 2]) {
    await fromMenu(page, 'Test')
    await expect(saying(page)).toHaveText(`Word ${position} of 2`)
    const { say } = await game.call('currentRound')
    await typeGuess(page, say === 'libary' ? 'library' : say)
    await expect(saying(page)).not.toHaveText(`Word ${position} of 2`)
  }
  await expect(saying(page)).toHaveText('You got 1 out of 2.')
  await goToMenu(page)
  await button(page, 'Test').click()
  await expect(page.getByRole('dialog')).toContainText('your teacher will see both')
  await button(page, 'Cancel').click()

  await fromMenu(page, 'Start', 'My words', 'Edit Week 1')
  await expect(page.getByText('“colonel” sounds like kernel.')).toBeVisible()
  await page.getByRole('textbox', { name: 'Word 1', exact: true }).fill('library')
  await page.getByRole('switch', { name: /is the same word as “libary”/ }).check()
  await button(page, 'Save').click()
  await button(page, 'Report on Week 1').click()
  await expect(page.getByRole('cell', { name: /^2 of 2/ })).toBeVisible()
  await button(page, 'Player 1').click()
  await expect(page.getByRole('listitem')).toContainText('2 of 2')
})
