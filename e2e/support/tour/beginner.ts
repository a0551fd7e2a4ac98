import { learnNumbersUpTo } from '../moves'
import type { Part } from './guide'

export const beginner: Part = async (guide) => {
  const { page, call, stop, button, fromMenu, saying, finished } = guide
  await button('stage.invite').click()
  await guide.dialog.waitFor()
  await page.keyboard.type('Zoë')
  await stop('a child’s picture and stage')
  await page.keyboard.press('Enter')
  await button('avatar.play-as', { name: 'Zoë' }).waitFor()
  await call('changeSettings', { voice: false })
  await stop('beginner’s menu')
  await fromMenu('menu.start')
  await button('beginner.numbers').waitFor()
  await stop('first games')

  await guide.openRound({ mode: 'guess-number', level: 'baby', secret: 7 })
  await page.keyboard.press('4')
  await saying.getByText(guide.named('beginner.higher')).waitFor()
  await stop('beginner’s numbers')
  await page.keyboard.press('7')
  await finished()
  await stop('beginner’s number found')

  await guide.openRound({ mode: 'crack-safe', level: 'small', beginner: true, byPlace: true })
  await button('play.hint').click()
  await page.getByText(guide.starting('crack-safe.hint')).first().waitFor()
  await stop('beginner’s safe')

  await guide.openRound({ mode: 'hangman', beginner: true })
  await button('play.hint').click()
  await saying.getByText(guide.named('beginner.hint')).waitFor()
  await stop('beginner’s word')

  const { say } = await guide.openRound({ mode: 'hangman', beginner: true, language: 'en' })
  await page.keyboard.type([...new Set(say)].join(''))
  await finished()
  await stop('a new sticker')
  await button('album.new').click()
  await page.getByRole('status').getByText(say).waitFor()
  await stop('album')
  await page.getByRole('navigation').getByRole('button').last().click()
  await stop('album of feats')

  for (const max of [20, 100]) {
    await learnNumbersUpTo(guide, max)
    await page.reload()
    await saying.waitFor()
    await stop(`beginner’s numbers to ${max}`)
  }
  await fromMenu('statistics.title')
  await guide.text('path.next').first().waitFor()
  await stop('what a beginner knows', { scrolls: true })
}
