import { revive, typeGuess, winNumber } from '../moves'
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
  await revive(page)
  await button('result.change-initials').waitFor()
  await stop('number won')
  await button('result.change-initials').click()
  await stop('initials')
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

export const numberLine: Part = async (guide) => {
  const { page, call, stop, button, radio, starting, dialog, openRound, counted, fromMenu } = guide
  const play = async (typed: string[], secret: string, ...guesses: string[]) => {
    const range = await call('readRange', ...typed)
    await openRound({ mode: 'guess-number', level: 'custom', range, secret })
    for (const guess of guesses) await typeGuess(page, guess)
    await counted(guesses.length)
  }
  const openTree = async () => {
    await guide.finished()
    await button('result.review').click()
    await button('tree.title').click()
    await dialog.waitFor()
  }
  await play(['-10', '10'], '-3', '2')
  await stop('below zero')
  await play(['-2', '2', '1/4'], '5/4', '0', '1 3/4')
  await stop('fractions')
  await play(['0', '1.00'], '0.68', '0.5')
  await stop('hundredths')
  for (const guess of ['0.95', '0.68']) await typeGuess(page, guess)
  await openTree()
  await stop('halving tree')
  await play(['0', '4294967295'], '3000000000', '2147483647', '3000000000')
  await openTree()
  await stop('tall halving tree', { scrolls: true })

  await fromMenu('menu.start')
  const name = starting('start.options', { game: guide.messages['game.think-number'] })
  await page.getByRole('button', { name }).click()
  await radio('level.custom').check()
  await button('range.eighths').click()
  await stop('custom range', { scrolls: true })
  await radio('level.classic').check()

  await fromMenu('menu.start', 'match.title', 'teams.title')
  await radio('game.guess-number').check()
  await radio('level.custom').check()
  await button('range.hundredths').click()
  await stop('new teams at numbers', { scrolls: true })
  await button('teams.start').click()
  await guide.saying.waitFor()
  await typeGuess(page, '0.5')
  await page
    .getByRole('list', { name: guide.named('numbers.history') })
    .getByRole('listitem')
    .waitFor()
  await stop('teams at numbers')
  await call('endTeams')
}
