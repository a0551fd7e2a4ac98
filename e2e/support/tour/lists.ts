import { writeFileSync } from 'node:fs'
import path from 'node:path'
import type { Part } from './guide'

const ROWS = [
  'Word,Clue',
  'café,A small place to buy a drink',
  '1234,',
  'ice cream,Cold and sweet',
  'owl,It hunts at night',
  'yo-yo,A toy on a string',
  'Owl,',
]

export const lists: Part = async ({ page, stop, fromMenu, folder }) => {
  const button = (name) => page.getByRole('button', { name, exact: true })
  await fromMenu('menu.start', 'start.lists')
  await page.getByText('No lists yet').waitFor()
  await stop('my words at first')
  const file = path.join(folder, 'Week 3.csv')
  writeFileSync(file, ROWS.join('\n'))
  await page.locator('input[type=file]').setInputFiles(file)
  await button('Save and play').waitFor()
  await stop('list preview')
  await page.getByRole('radio', { name: 'skipped' }).check()
  await stop('list skipped')
  await button('Save').click()
  await button('Play Week 3').waitFor()
  await stop('my words')
}
