import type { Part } from './guide'

export const safes: Part = async (guide) => {
  const { page, stop, button, text, dialog, openRound, counted, fromMenu } = guide
  const tryAll = async (...tries) => {
    for (const symbols of tries) await page.keyboard.type(`${symbols}\n`)
    await counted(tries.length)
  }

  await openRound({ mode: 'crack-safe', level: 'classic', secret: '3425' })
  await tryAll('1166', '2234', '1612')
  await page.keyboard.type('x1x63h4')
  await stop('safe')
  await page.keyboard.type('25\n')
  await guide.finished()
  await stop('safe opened')
  await button('result.review').click()
  await text('safe-review.certain').waitFor()
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('ArrowRight')
  await stop('safe review')
  await button('review.retry').click()
  await stop('safe retry')
  await page.keyboard.press('Escape')
  await button('review.show-best').click()
  await guide.radio('safe-review.split').check()
  await stop('safe review of the split')

  await openRound({ mode: 'crack-safe', level: 'large', secret: '87658', helper: true })
  await tryAll(
    '11234',
    '55678',
    '12345',
    '66666',
    '77777',
    '81818',
    '23232',
    '45454',
    '56565',
    '78787',
    '34343',
  )
  await page.getByRole('button', { name: guide.starting('play.hint') }).click()
  await page.getByText(guide.starting('crack-safe.hint')).first().waitFor()
  await stop('large safe')
  await page.keyboard.type('18181\n')
  await guide.finished()
  await button('result.review').click()
  await text('safe-review.certain').waitFor()
  await stop('large safe review')

  await openRound({ mode: 'crack-safe', level: 'digits', secret: '9027' })
  await tryAll('0123', '4567')
  await page.keyboard.type('88\n')
  await text('safe.unfinished').waitFor()
  await stop('safe of digits')
  await openRound({ mode: 'crack-safe', level: 'small', byPlace: true, secret: '342' })
  await tryAll('123', '332')
  await stop('safe marked by place')

  await fromMenu('menu.start', 'challenge.title')
  await guide.radio('crack-safe.secret-kind').click()
  await page.keyboard.type('12')
  await stop('safe for a friend')

  await openRound({ mode: 'think-safe', level: 'classic' })
  await stop('think safe')
  await button('think-safe.note').click()
  await page.keyboard.type('3425')
  await stop('think safe note')
  await page.keyboard.press('Enter')
  await dialog.waitFor({ state: 'detached' })
  await page.keyboard.type('11\n')
  await counted(1)
  await page.keyboard.type('0')
  await page.keyboard.type('0\n00\n00\n')
  await guide.finished()
  await button('think-safe.find-slip').click()
  await button('tell.send').click()
  await text('think-safe.found-slip').waitFor()
  await stop('think safe slip')

  await fromMenu('menu.start', 'match.title', 'teams.title')
  await guide.radio('game.crack-safe').check()
  await button('teams.start').click()
  await guide.saying.waitFor()
  await page.keyboard.type('1123\n')
  await page.getByText(guide.starting('safe.row')).first().waitFor({ state: 'attached' })
  await stop('teams at a safe')
}
