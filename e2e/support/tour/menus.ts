import path from 'node:path'
import { holdBackupJob } from '../desktop'
import { winNumber } from '../moves'
import type { Part } from './guide'

export const menus: Part = async (guide) => {
  const { page, app, call, stop, button, radio, text, dialog, fromMenu, messages } = guide
  const modes = (await call('snapshot')).rules.modes.map(({ mode }) => mode)

  await stop('menu')
  await button('settings.language').click()
  await stop('language')
  await button('field.done').click()
  await page.keyboard.press('?')
  await dialog.waitFor()
  await stop('shortcuts')

  await fromMenu('rules.title')
  for (const mode of modes) {
    await radio(`game.${mode}`).check()
    await button('example.next').click()
    await button('example.next').click()
    await stop(`rules ${mode}`)
    await button('rules.more').click()
    await stop(`more rules ${mode}`, { scrolls: true })
    await page.keyboard.press('Escape')
  }
  for (const screen of ['leaderboard', 'statistics', 'settings'] as const) {
    await fromMenu(`${screen}.title`)
    await page.getByRole('radio').first().waitFor()
    await stop(`${screen} at first`)
  }

  await button('voice.choose').click()
  await stop('voice and pace')
  await page.keyboard.press('Escape')

  const backup = path.join(guide.folder, 'backup.json')
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, backup)
  await winNumber(guide)
  await call('exportBackup')
  await call('clearBoard', { mode: 'guess-number', level: 'baby' })
  await page.locator('input[type=file]').setInputFiles(backup)
  await dialog.waitFor()
  await stop('restore', { scrolls: true })
  const release = await holdBackupJob(guide)
  await button('backup.confirm').click()
  await page.getByRole('progressbar').waitFor()
  await stop('restoring')
  await release()
  await button('backup.undo').waitFor()
  await button('about.title').click()
  await page.getByText('MIT License').waitFor()
  await stop('about')

  await fromMenu('menu.start')
  await text('start.title').waitFor()
  await stop('start')
  for (const mode of modes) {
    const name = guide.starting('start.options', { game: messages[`game.${mode}`] })
    await page.getByRole('button', { name }).click()
    await dialog.waitFor()
    if (mode === 'think-number') await radio('level.custom').check()
    await stop(`options ${mode}`)
    if (mode === 'hangman') {
      await dialog.locator('[aria-haspopup]').click()
      await stop('words picker', { scrolls: true })
      await page.keyboard.press('Escape')
      await dialog.nth(1).waitFor({ state: 'detached' })
    }
    await page.keyboard.press('Escape')
  }
}
