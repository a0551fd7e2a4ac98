import type { Part } from './guide'

export const spelling: Part = async (guide) => {
  const { page, call, stop, button, starting, fromMenu, openRound, counted, finished } = guide
  await call('changeSettings', { muted: true, firstStep: 'whole' })
  await fromMenu('menu.start')
  await page
    .getByRole('button', { name: starting('game.spell') })
    .first()
    .click()
  await page.getByRole('radio', { checked: true }).first().waitFor()
  await stop('spell-options')

  const words = [{ word: 'bibliothèque', clue: 'Je lis à la ___.', picture: 'books' }]
  const { id } = await call('saveWordList', { name: 'Semaine 3', language: 'fr', words })
  await openRound({ mode: 'spell', list: id })
  await stop('spell-whole')
  for (const step of ['gaps', 'unscramble'] as const) {
    await button('play.hint').click()
    await guide.saying.getByText(starting(`spell.ask.${step}`)).waitFor()
    await stop(`spell-${step}`)
  }
  for (const [tries, text] of ['biblitohèque', 'bibliothèque'].entries()) {
    if (tries > 0) await stop('spell-slip')
    await page.keyboard.type(text)
    await page.keyboard.press('Enter')
    await counted(tries + 1)
  }
  await finished()
  await stop('spell-result')

  await fromMenu('menu.start', 'start.lists')
  await button('report.file-name').click()
  await page.getByRole('table').waitFor()
  await stop('report')

  await call('saveWeek', { lists: [id], tests: [id] })
  await fromMenu('teachers.title', 'teachers.words-choose', 'spelling-test.tests')
  await stop('week tests')
  await button('spelling-test.script').click()
  await page.getByRole('table').waitFor()
  await stop('test script')
  await fromMenu('spelling-test.title')
  await button('spelling-test.skip').waitFor()
  await stop('spell-test')
  await page.keyboard.type('biblioteque')
  await page.keyboard.press('Enter')
  await finished()
  await stop('spell-test-marks')
  await call('saveWeek', { lists: [] })

  await fromMenu('menu.start', 'start.lists')
  await button('report.file-name').click()
  await page.getByRole('rowheader').getByRole('button').first().click()
  await page.getByRole('heading', { level: 3 }).first().waitFor()
  await stop('pupil report')
}
