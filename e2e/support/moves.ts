import { expect, type Page } from '@playwright/test'
import type { Running } from './launch'

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true })
}

export function saying(page: Page) {
  return page.getByRole('region', { name: 'Board' }).getByRole('heading')
}

export function counter(page: Page, guesses: number) {
  return page.locator('header').getByText(new RegExp(`^${guesses} guess(es)?$`))
}

/** Starts a round through the bridge, and has the window open on it. */
export async function openRound({ page, call }: Running, setup) {
  const round = await call('startRound', setup)
  await page.reload()
  await saying(page).waitFor()
  return round
}

/** Loads the page as after a crash, when it opens even on a round that is over. */
export function revive(page: Page) {
  return page.goto(`${page.url().split('?')[0]}?revived`).catch(() => {})
}

export async function typeGuess(page: Page, text) {
  await page.keyboard.type(String(text))
  await page.keyboard.press('Enter')
}

export async function clickGuess(page: Page, number) {
  for (const digit of String(number)) await button(page, digit).click()
  await button(page, 'Guess').click()
}

/** Finds the number by halving, going by nothing but what the window says. */
export async function halve(page: Page, min, max, guess = typeGuess) {
  for (let guesses = 1; ; guesses++) {
    const middle = Math.floor((min + max) / 2)
    await guess(page, middle)
    await expect(counter(page, guesses)).toBeVisible()
    const said = await saying(page).innerText()
    if (said === 'My number is higher') min = middle + 1
    else if (said === 'My number is lower') max = middle - 1
    else return { secret: middle, guesses }
  }
}

/** Wins a round of Guess my number through the bridge. */
export async function winNumber({ call }: Running, setup = { level: 'baby' }) {
  let round = await call('startRound', { mode: 'guess-number', ...setup })
  while (round.status === 'playing') {
    const middle = Math.floor((round.possible.min + round.possible.max) / 2)
    round = await call('play', { type: 'guess', text: String(middle) })
  }
  return round
}

export async function goToMenu(page: Page) {
  await expect(async () => {
    await page.keyboard.press('Escape')
    await expect(button(page, 'Quit')).toBeVisible({ timeout: 200 })
  }).toPass()
}

/** Plays the beginner's numbers well, behind the page's back, until a round of that range is dealt. */
export function learnNumbersUpTo({ page }, max, fades = true) {
  return page.evaluate(
    async ([max, fades]) => {
      for (;;) {
        let { value: view } = await guesswork.startRound({ mode: 'guess-number', beginner: true })
        if (view.range.max === max && view.fades === fades) return
        while (view.status === 'playing') {
          const text = String((view.possible.min + view.possible.max) >> 1)
          view = (await guesswork.play({ type: 'guess', text })).value
        }
      }
    },
    [max, fades],
  )
}
