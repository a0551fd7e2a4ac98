import { rmSync } from 'node:fs'
import path from 'node:path'
import { holdBackupJob, openThrough, saveThrough } from './support/desktop'
import { expect, test } from './support/fixture'
import { button } from './support/moves'
import { sampleOf } from './support/samples'
import { addScore, expectOnBoard } from './support/scores'
import { fromMenu } from './support/screens'

test('a backup is previewed, matched, merged and undone', async ({ game, folder, open }) => {
  const file = path.join(folder, 'backup.json')
  await addScore(game, 'ADA')
  await game.call('saveWordList', { name: 'Week 3', language: 'en', words: [{ word: 'owl' }] })
  await fromMenu(game.page, 'Settings')
  await saveThrough(game, 'Back up', file)
  await game.app.close()
  rmSync(path.join(folder, 'saved'), { recursive: true })

  const fresh = await open()
  const { page } = fresh
  const scores = page.getByRole('row', { name: 'High scores' }).getByRole('cell')
  await addScore(fresh, 'BEN')
  await fromMenu(page, 'Settings')
  await openThrough(fresh, 'Restore', file)
  await expect(scores).toHaveText(['1', '1'])
  expect(await fresh.call('wordLists')).toEqual([])
  await expect(page.getByText('Is it the same person?')).toBeVisible()
  await page.getByLabel('Player 1 on this computer').selectOption('A new player')
  await expect(page.getByText('Is it the same person?')).toBeHidden()
  await button(page, 'Restore this backup').click()
  await expect(page.getByText('The backup is restored.')).toBeVisible()

  await openThrough(fresh, 'Restore', file)
  await expect(scores).toHaveText(['1', '0'])
  await expect(page.getByText('You already have everything')).toBeVisible()
  await expectOnBoard(page, 'ADA', 'BEN')
  expect(await fresh.call('wordLists')).toMatchObject([{ name: 'Week 3', size: 1 }])
  expect((await fresh.call('snapshot')).players).toHaveLength(2)

  await fromMenu(page, 'Settings')
  await button(page, 'Undo the restore').click()
  await expect(page.getByText('The restore is undone.')).toBeVisible()
  await expectOnBoard(page, 'BEN')
  expect((await fresh.call('snapshot')).players).toHaveLength(1)
})

test('a file that is no backup is refused', async ({ game, page }) => {
  await fromMenu(page, 'Settings')
  const file = { name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('[1, 2') }
  await openThrough(game, 'Restore', file)
  await expect(page.getByText('That file is not a Guesswork backup')).toBeVisible()
})

test('a long restore shows its progress, and Cancel leaves all as it was', async ({
  game,
  page,
}) => {
  await fromMenu(page, 'Settings')
  await openThrough(game, 'Restore', path.join(sampleOf(2), '../backup.json'))
  await button(page, 'Restore this backup').waitFor()
  const release = await holdBackupJob(game)
  await button(page, 'Restore this backup').click()
  await expect(page.getByRole('progressbar', { name: 'Restoring the backup' })).toBeVisible()
  await button(page, 'Cancel').click()
  await expect(button(page, 'Cancel')).toBeDisabled()
  await release()
  await expect(page.getByText('Stopped. Nothing was changed.')).toBeVisible()
  await expect(page.getByRole('dialog')).toBeHidden()
  expect((await game.call('snapshot')).players).toHaveLength(1)
})
