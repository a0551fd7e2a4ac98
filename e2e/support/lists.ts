import type { Page } from '@playwright/test'
import { button } from './moves'
import { fromMenu } from './screens'

export function pasteBox(page: Page) {
  return page.getByRole('textbox', { name: 'Paste or type your words' })
}

export async function previewText(page: Page, text: string) {
  await fromMenu(page, 'Start', 'My words')
  await pasteBox(page).fill(text)
  await button(page, 'Preview').click()
  await button(page, 'Save and play').waitFor()
}

/** The words as they are drawn: a word and a clue for each row. */
export async function previewRows(page: Page) {
  await page.getByRole('radio', { name: /\d words?$/ }).check()
  return page
    .getByRole('group', { name: 'Words' })
    .getByRole('listitem')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll('input')].map(({ value }) => value)),
    )
}
