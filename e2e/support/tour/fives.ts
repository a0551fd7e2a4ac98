import type { Part } from './guide'

export const fives: Part = async (guide) => {
  const { page, stop, button, text, openRound, counted, fromMenu } = guide
  const tryAll = async (...tries) => {
    for (const [at, word] of tries.entries()) {
      await page.keyboard.type(`${word}\n`)
      await counted(at + 1)
    }
  }

  await openRound({ mode: 'five-letters', word: 'light', hard: true })
  await tryAll('house', 'think')
  await page.keyboard.type('white\n')
  await page.getByText(guide.starting('five-letters.hard')).first().waitFor()
  await stop('five letters on hard')

  await openRound({ mode: 'five-letters', word: 'light' })
  await tryAll('house', 'think', 'might', 'fight')
  await page.keyboard.type('lig')
  await stop('five letters')
  await page.keyboard.type('ht\n')
  await guide.finished()
  await stop('five letters found')
  await button('result.review').click()
  await page.getByText(guide.starting('five.row')).first().waitFor({ state: 'attached' })
  await stop('five letters review of the opening')
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('ArrowRight')
  await stop('five letters review')

  await openRound({ mode: 'five-letters', word: 'light' })
  await tryAll('eight', 'night', 'right', 'might', 'fight', 'sight')
  await guide.finished()
  await stop('five letters lost')
  await button('result.review').click()
  await page.getByText(guide.starting('five.row')).first().waitFor({ state: 'attached' })
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight')
  await button('review.retry').click()
  await stop('five letters retry')
  await page.keyboard.press('Escape')
  await button('review.show-best').click()
  await stop('five letters review of rhymes')

  await fromMenu('menu.start', 'challenge.title')
  await guide.radio('game.five-letters').click()
  await stop('five letters for a friend')

  await openRound({ mode: 'think-five' })
  await page.keyboard.type('122\n')
  await counted(1)
  await stop('think five')
  await openRound({ mode: 'think-five' })
  await page.keyboard.type('12344\n')
  await guide.finished()
  await page.keyboard.type('trail\n')
  await page.getByText(guide.starting('five.left-out')).first().waitFor()
  await stop('think five stuck')

  await fromMenu('menu.start', 'match.title', 'teams.title')
  await guide.radio('game.five-letters').check()
  await button('teams.start').click()
  await text('five-letters.try').waitFor()
  await stop('teams at five letters')
}
