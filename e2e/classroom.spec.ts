import path from 'node:path'
import { saveThrough } from './support/desktop'
import { expect, test } from './support/fixture'
import { button, saying } from './support/moves'
import { dialogButton, fromMenu } from './support/screens'

test('teams share a word from a list, over a restart, up to the podium', async ({
  game,
  page,
  open,
}) => {
  await game.call('saveWordList', { name: 'Semana', language: 'es', words: [{ word: 'niña' }] })
  await fromMenu(page, 'Start', 'Match', 'Teams')
  await page.getByRole('textbox', { name: 'Team 1' }).fill('Búhos')
  await button(page, /^Words/).click()
  await button(page, 'Semana').click()
  await button(page, 'Start the game').click()
  await saying(page).waitFor()
  await page.keyboard.type('ni')
  await expect(page.getByRole('list', { name: 'Scores' }).locator('strong')).toHaveText([
    '10',
    '10',
  ])

  const { page: next } = await open()
  await fromMenu(next, 'Start', 'Match', 'Teams')
  await expect(next.getByText('Your turn, Búhos!').first()).toBeVisible()
  await button(next, 'Ñ').click()
  await button(next, 'A').click()
  await button(next, 'See who won').click()
  await expect(next.getByRole('heading', { name: 'Team 2 wins!' })).toBeVisible()

  await fromMenu(next, 'Start', 'Match', 'Teams')
  await expect(button(next, 'Start the game')).toBeVisible()
})

test('only the pupils on show are selected, and deleted', async ({ game, page }) => {
  for (const name of ['Ann', 'Anton', 'Ben']) {
    await game.call('savePlayer', { name, initials: '', colour: 'gold' })
  }
  await fromMenu(page, 'For teachers and parents', 'See the class', 'Select all')
  await page.getByRole('textbox', { name: 'Find a name' }).fill('an')
  await expect(page.getByText('2 selected')).toBeVisible()
  await button(page, 'Delete').click()
  await dialogButton(page, 'Delete').click()
  const named = async () => (await game.call('snapshot')).players.filter(({ unnamed }) => !unnamed)
  await expect.poll(named).toMatchObject([{ name: 'Ben' }])
})

test('a list is saved as a PDF with a page for each sheet, in either size', async ({
  game,
  page,
  folder,
}) => {
  const words = ['cat', '<b>dog</b>', 'élève'].map((word) => ({ word }))
  await game.call('saveWordList', { name: 'Week 1', language: 'fr', words })
  await fromMenu(page, 'Start', 'My words', 'Worksheets for Week 1')
  await expect(page.getByRole('rowheader', { name: '<b>dog</b>' })).toBeVisible()
  const pagesOf = async (name) => {
    const pdf = await saveThrough(game, 'Save as PDF', path.join(folder, name))
    return [...pdf.matchAll(/\/MediaBox \[0 0 (\d+)/g)].map(([, width]) => Number(width))
  }
  expect(await pagesOf('a4.pdf')).toEqual([595, 595, 595, 595])
  await page.getByRole('radio', { name: 'Letter' }).check()
  await page.getByRole('switch', { name: 'Answer key' }).uncheck()
  expect(await pagesOf('letter.pdf')).toEqual([612, 612, 612])

  // The paper is the computer's, whoever prints next.
  const { id } = await game.call('savePlayer', { name: 'Ben', initials: '', colour: 'gold' })
  expect((await game.call('changeSettings', { playerId: id })).paper).toBe('Letter')
})
