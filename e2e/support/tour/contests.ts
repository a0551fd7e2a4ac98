import { typeGuess, winNumber } from '../moves'
import type { Part } from './guide'

export const contests: Part = async (guide) => {
  const { page, stop, button, text, fromMenu } = guide
  await winNumber(guide, { daily: true })
  await fromMenu('menu.start', 'dailies.title')
  await button('dailies.copy').waitFor()
  await stop('daily')
  await page.locator('td[aria-current] button').click()
  await stop('a day of the calendar')
  await button('dailies.see').last().click()
  await guide.saying.waitFor()
  await stop('past daily')
  await fromMenu('menu.start', 'challenge.title')
  await text('challenge.set').waitFor()
  await page.keyboard.type('secret')
  await stop('challenge')
  await fromMenu('menu.start', 'run.title')
  await stop('clock options')
  await button('run.start').click()
  await guide.saying.waitFor()
  await stop('clock')
  await typeGuess(page, 50)
  await button('run.pause').click()
  await button('run.resume').waitFor()
  await stop('clock paused')
  await fromMenu('menu.start')
  await page.keyboard.press('1')
  await button('replace.confirm').waitFor()
  await stop('replace a round')
  await button('replace.confirm').click()
  await guide.saying.waitFor()
}
