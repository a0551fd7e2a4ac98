import { expect, type Page } from '@playwright/test'
import type { Running } from './launch'
import { winNumber } from './moves'
import { fromMenu } from './screens'

/** Puts a signed win on the board that the Leaderboard screen opens on. */
export async function addScore(game: Running, initials: string) {
  await winNumber(game, { level: 'intermediate' })
  await game.call('signScore', initials)
}

/** Opens the Leaderboard screen, and expects just these initials, in any order. */
export async function expectOnBoard(page: Page, ...initials: string[]) {
  await fromMenu(page, 'Leaderboard')
  await page.getByRole('heading', { name: 'Guess my number: Intermediate' }).waitFor()
  const shown = await page.getByRole('rowheader').allInnerTexts()
  expect(shown.toSorted()).toEqual(initials.toSorted())
}
