import { mkdirSync } from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import { RESET_FOLDER } from '#contract/pin'
import type { Part } from './guide'

export const pin: Part = async ({ page, call, stop, button, text, named, fromMenu, dialog }) => {
  const field = page.getByRole('textbox', { name: named('pin.title') })
  async function enter(digits: string) {
    await expect(field).toBeFocused()
    await page.keyboard.type(digits)
    await page.keyboard.press('Enter')
  }

  await call('saveWordList', { name: 'Tiere', language: 'de', words: [{ word: 'Bär' }] })
  await fromMenu('teachers.title', 'pin.set')
  const again = page.getByRole('textbox', { name: named('pin.again') })
  await page.getByRole('textbox', { name: named('pin.new') }).fill('2468')
  await again.fill('2486')
  await again.press('Enter')
  await text('pin.different').waitFor()
  await stop('pin new')
  await again.fill('2468')
  await again.press('Enter')
  await button('pin.lock').click()
  await text('pin.locked').waitFor()
  await stop('pin on', { scrolls: true })

  await fromMenu('menu.start', 'start.lists')
  const remove = button('lists.delete', { name: 'Tiere' })
  await remove.click()
  await enter('1111')
  await text('pin.wrong').waitFor()
  await stop('pin wrong')
  await page.keyboard.press('Escape')
  await expect(dialog).toHaveCount(0)
  expect(await call('wordLists')).toHaveLength(1)

  await remove.click()
  await enter('2468')
  await button('lists.undo').waitFor()
  expect(await call('wordLists')).toHaveLength(0)

  await call('lock')
  await button('lists.undo').click()
  await button('pin.forgotten').click()
  await button('pin.remove').click()
  await text('pin.reset-missing').waitFor()
  await stop('pin forgotten')
  mkdirSync(path.join((await call('pinStatus')).folder, RESET_FOLDER))
  await button('pin.remove').click()
  await remove.waitFor()
  await expect(dialog).toHaveCount(0)

  await call('setPin', '1357')
  await fromMenu('teachers.title', 'pin.lock', 'pin.remove')
  await enter('1357')
  await expect(button('pin.set')).toBeFocused()
}
