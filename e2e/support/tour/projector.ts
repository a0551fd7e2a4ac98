import type { Part } from './guide'

const WORDS = ['library', 'because', 'necessary', 'ice cream', 'Wednesday']

export const projector: Part = async (guide) => {
  const { page, call, stop, button, radio, named, fromMenu, dialog } = guide
  const words = WORDS.map((word) => ({ word, clue: 'One of this week’s words' }))
  await call('saveWordList', { name: 'Week 1', language: 'en', words })
  for (let pupil = 1; pupil <= 28; pupil++) {
    await call('savePlayer', { name: `Pupil ${pupil}`, initials: '', colour: 'gold' })
  }
  async function chooseList() {
    await page.getByRole('button', { name: guide.starting('hangman.words') }).click()
    await dialog.getByRole('button', { name: 'Week 1' }).waitFor()
    await stop('categories')
    await dialog.getByRole('button', { name: 'Week 1' }).click()
  }

  await fromMenu('menu.start', 'match.title')
  await radio('game.hangman').check()
  await button('match.pick').click()
  for (const pupil of [2, 3, 5, 7, 11, 13]) {
    await dialog.getByRole('button', { name: new RegExp(`Pupil ${pupil}$`) }).click()
  }
  await stop('players for a match')
  await button('next.continue').click()
  await stop('match for a class')
  await button('match.own-levels').click()
  await dialog.getByRole('combobox').last().selectOption('beginner')
  await stop('own levels')
  await button('next.continue').click()

  await button('teams.title').click()
  await page
    .getByRole('textbox', { name: named('teams.numbered', { number: 1 }) })
    .fill('Purple Penguins')
  for (let team = 3; team <= 6; team++) await button('teams.add').click()
  await chooseList()
  await stop('new teams')
  await button('teams.start').click()
  await guide.saying.waitFor()
  await page.keyboard.type('eaz')
  await page.locator('li[aria-current=true]:nth-child(4)').waitFor()
  await stop('teams')

  await fromMenu('menu.start', 'start.lists')
  await button('paper.open', { name: 'Week 1' }).click()
  await button('paper.print').waitFor()
  await stop('worksheets')
}
