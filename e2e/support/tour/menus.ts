import path from 'node:path'
import { expect } from '@playwright/test'
import { holdBackupJob, saveAs } from '../desktop'
import { winNumber } from '../moves'
import type { Part } from './guide'

export const menus: Part = async (guide) => {
  const { page, call, stop, button, radio, text, dialog, fromMenu, messages } = guide
  const modes = (await call('snapshot')).rules.modes.map(({ mode }) => mode)

  await stop('menu')
  await button('settings.language').click()
  await stop('language')
  await button('field.done').click()
  await page.keyboard.press('?')
  await dialog.waitFor()
  await stop('shortcuts')

  await fromMenu('rules.title')
  const choices = (id) => page.getByRole('group', { name: guide.named(id) }).getByRole('radio')
  const read = []
  async function readRules() {
    await button('rules.more').click()
    const title = await dialog.getByRole('heading').first().textContent()
    const mode = modes.find((mode) => guide.named(`game.${mode}`).test(title))
    await stop(`more rules ${mode}`, { scrolls: true })
    await page.keyboard.press('Escape')
    await button('example.next').click()
    await button('example.next').click()
    await stop(`rules ${mode}`)
    read.push(mode)
  }
  await choices('play.game').first().waitFor()
  for (const tab of await choices('play.game').all()) {
    await tab.check()
    await readRules()
    if ((await choices('guesser.title').count()) === 0) continue
    await radio('guesser.computer').check()
    await readRules()
  }
  expect(read.toSorted()).toEqual(modes.toSorted())

  await fromMenu('leaderboard.title')
  await choices('play.game').first().waitFor()
  for (const [at, tab] of (await choices('play.game').all()).entries()) {
    await tab.check()
    await stop(`leaderboard of game ${at + 1}`)
  }
  for (const screen of ['statistics', 'settings'] as const) {
    await fromMenu(`${screen}.title`)
    await page.getByRole('radio').first().waitFor()
    await stop(`${screen} at first`)
  }

  await button('voice.choose').click()
  await stop('voice and pace')
  await page.keyboard.press('Escape')

  const backup = path.join(guide.folder, 'backup.json')
  await saveAs(guide, backup)
  await winNumber(guide)
  await call('exportBackup')
  await call('clearBoard', { mode: 'guess-number', level: 'baby' })
  await page.locator('input[type=file]').setInputFiles(backup)
  await dialog.waitFor()
  await stop('restore', { scrolls: true })
  const release = await holdBackupJob(guide)
  await button('backup.confirm').click()
  await page.getByRole('progressbar').waitFor()
  await stop('restoring', { busy: true })
  await release()
  await button('backup.undo').waitFor()
  await button('about.title').click()
  await page.getByText('MIT License').waitFor()
  await stop('about')

  await fromMenu('menu.start')
  await text('start.title').first().waitFor()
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

  const young = await call('savePlayer', {
    name: 'Mo',
    initials: '',
    colour: 'gold',
    stage: 'reading',
  })
  await call('changeSettings', { playerId: young.id })
  await fromMenu('menu.start')
  await button('start.all-choices').waitFor()
  await stop('start for a young reader')
}
