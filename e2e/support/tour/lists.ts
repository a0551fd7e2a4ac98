import { writeFileSync } from 'node:fs'
import path from 'node:path'
import type { Part } from './guide'

const ROWS = [
  'Word,Clue',
  'Week 3',
  'café,A small place to buy a drink',
  '1234,',
  'ice cream,Cold and sweet',
  'owl,It hunts at night',
  'Week 4',
  'yo-yo,A toy on a string',
  'rocket,It flies to the moon',
]

export const lists: Part = async (guide) => {
  const { page, call, stop, button, radio, text, fromMenu, folder } = guide
  await fromMenu('menu.start', 'start.lists')
  await text('lists.none').waitFor()
  await stop('my words at first')
  await page.getByRole('textbox').fill('doughnut, donut\ngrey/gray\nlantern\npebble')
  await button('lists.preview').click()
  await button('reader.unsure.right').waitFor()
  await stop('list doubt')
  await page.keyboard.press('Escape')
  await button('editor.leave').click()
  await page.getByRole('textbox').clear()
  const file = path.join(folder, 'Spellings.csv')
  writeFileSync(file, ROWS.join('\n'))
  await page.locator('input[type=file]').setInputFiles(file)
  await button('editor.save-and-play').waitFor()
  await stop('list grid')
  await button('grid.more').click()
  await stop('list choices')
  await radio('editor.skipped').check()
  await stop('list skipped')
  await radio('lists.size').check()
  await button('editor.picture.suggested').waitFor()
  await stop('list words')
  await button('editor.picture', { number: 2 }).click()
  await page.getByRole('dialog').getByRole('img').first().waitFor()
  await stop('list picture')
  await page.keyboard.press('Escape')

  for (let week = 5; week < 16; week++) {
    const name = `Week ${week}: the words that Oak class found hardest this term`
    await call('saveWordList', { name, language: 'en', words: [{ word: 'owl' }] })
  }
  await button('editor.parts').click()
  await button('editor.parts.save', { count: 2 }).waitFor()
  await stop('list parts')
  await button('editor.parts.save').click()
  await button('lists.delete', { name: 'Week 4' }).click()
  await button('lists.bin').waitFor()
  await stop('my words')
  await button('lists.bin').click()
  await stop('list bin')
  await page.keyboard.press('Escape')
}
