import { winNumber } from '../moves'
import type { Part } from './guide'

export const occasions: Part = async (guide) => {
  const { page, stop, button, text, fromMenu } = guide
  await winNumber(guide, { daily: true })
  await fromMenu('menu.start', 'dailies.title')
  await button('dailies.copy').waitFor()
  await stop('daily')
  await fromMenu('menu.start', 'challenge.title')
  await text('challenge.set').waitFor()
  await page.keyboard.type('secret')
  await stop('challenge')
  await fromMenu('menu.start', 'run.title')
  await stop('clock options')
  await button('run.start').click()
  await guide.saying.waitFor()
  await stop('clock')
  await button('run.pause').click()
  await button('run.resume').waitFor()
  await stop('clock paused')
}
