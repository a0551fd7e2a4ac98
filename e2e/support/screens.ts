import { expect, type Page } from '@playwright/test'
import { button, goToMenu, saying } from './moves'

export function title(page: Page) {
  return page.getByRole('heading', { level: 1 })
}

export function board(page: Page) {
  return page.getByRole('region', { name: 'Board' })
}

/** Found only once it takes keys: at first it drops those still meant for the round. */
export function result(page: Page) {
  return page.getByRole('region', { name: 'Result' }).and(page.locator('[aria-busy=false]'))
}

export function initialsField(page: Page) {
  return result(page).getByRole('textbox', { name: 'Your initials' })
}

export function lives(page: Page, left: number) {
  return page.getByRole('img', { name: new RegExp(`^${left} li(fe|ves) left$`) })
}

export function tiles(page: Page) {
  return page.getByRole('img', { name: 'The word:' })
}

export function letterKeys(page: Page) {
  return page.getByRole('group', { name: 'Letters' }).getByRole('button')
}

export function dialogButton(page: Page, name: string) {
  return page.getByRole('dialog').getByRole('button', { name, exact: true })
}

export async function fromMenu(page: Page, ...names: (string | RegExp)[]) {
  await goToMenu(page)
  for (const name of names) await button(page, name).click()
}

/** Starts a game from its options, with the named radio buttons and switches turned on. */
export async function playWith(page: Page, game: string, ...options: string[]) {
  await fromMenu(page, 'Start', new RegExp(`^Options for ${game}`))
  for (const option of options) await page.getByRole('dialog').getByLabel(option).check()
  await dialogButton(page, 'Play').click()
  await saying(page).waitFor()
}

/** Moves the focus by Tab alone, and presses Enter there. */
export async function tabAndEnter(page: Page, name: string | RegExp) {
  const target = button(page, name)
  await target.waitFor()
  for (let tabs = 0; tabs < 60; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) break
    await page.keyboard.press('Tab')
  }
  await expect(target).toBeFocused()
  await page.keyboard.press('Enter')
}

export async function clickLetters(page: Page, word: string) {
  for (const letter of new Set(word.toUpperCase().match(/\p{L}/gu))) {
    await button(page, letter).click()
  }
}

/** The first press, and then the repeats that a keyboard sends while the key stays down. */
export async function hold(page: Page, key: string, afterPress: () => Promise<unknown>) {
  await page.keyboard.down(key)
  await afterPress()
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key)
  await page.keyboard.up(key)
}
