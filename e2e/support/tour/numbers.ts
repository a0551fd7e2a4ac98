import { typeGuess, winNumber } from '../moves'
import type { Part } from './guide'

export const numbers: Part = async (guide) => {
  const { page, call, stop, button, text, dialog, openRound, counted, fromMenu } = guide
  const guessAll = async (...guesses) => {
    for (const guess of guesses) await typeGuess(page, guess)
    await counted(guesses.length)
  }
  await openRound({ mode: 'guess-number', level: 'baby', hardcore: true, secret: 7 })
  await guessAll(4)
  await stop('number baby')
  await openRound({ mode: 'guess-number', level: 'nostradamus', secret: 3_000_000_000 })
  await guessAll(2_147_483_647, 3_221_225_471, 2_684_354_559)
  await typeGuess(page, '12abc')
  await text('number.mixed').waitFor()
  await stop('number refused')
  await openRound({ mode: 'guess-number', level: 'intermediate', secret: 68 })
  await guessAll(50, 97, 60)
  await stop('number')
  await button('play.give-up').click()
  await stop('give up')
  await button('play.give-up', {}, dialog).click()
  await guide.finished()
  await stop('number lost')

  for (let round = 0; round < 13; round++) {
    await winNumber(guide, { level: 'intermediate' })
    await call('signScore', ['ADA', 'MO', 'ZOË', 'KIT'][round % 4])
  }
  await winNumber(guide, { level: 'intermediate' })
  await page.goto(`${page.url().split('?')[0]}?revived`).catch(() => {})
  await button('result.save').waitFor()
  await stop('number won')
  await button('field.keys').click()
  await stop('on-screen keys')
  await button('field.done').click()
  await button('result.save').click()
  await page.getByRole('table').waitFor()
  await stop('number signed')
  await button('result.code').click()
  await dialog.waitFor()
  await stop('code')
  await page.keyboard.press('Escape')
  await button('result.leaderboard').click()
  await button('leaderboard.export').waitFor()
  await page.getByRole('table').waitFor()
  await stop('leaderboard')
  await fromMenu('statistics.title')
  await text('statistics.recent').waitFor()
  await stop('statistics', { scrolls: true })

  await openRound({ mode: 'think-number', level: 'classic' })
  await page.keyboard.type('12')
  await counted(2)
  await stop('think number')
  await openRound({ mode: 'think-number', level: 'classic', oneLie: true })
  await page.keyboard.type('1222223')
  await guide.finished()
  await stop('think number found')
}
