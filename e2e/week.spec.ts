import path from 'node:path'
import { openThrough, saveThrough } from './support/desktop'
import { expect, test } from './support/fixture'
import { launch, resize, type Running } from './support/launch'
import { button, saying, typeGuess } from './support/moves'
import { fromMenu } from './support/screens'
import { REGISTER } from './support/tour/teachers'

const ENTRY = 'For teachers and parents'

test('a teacher’s week, over three computers', async ({ folder }) => {
  test.setTimeout(240_000)
  const file = (name) => path.join(folder, `${name}.json`)
  let clicks = 0

  async function at(computer: string, work: (game: Running) => Promise<unknown>) {
    const game = await launch(path.join(folder, computer))
    try {
      await game.page.exposeFunction('countClick', () => clicks++)
      await game.page.evaluate(() =>
        addEventListener('pointerdown', () => Reflect.get(window, 'countClick')(), true),
      )
      await resize(game, 800, 600)
      await work(game)
      expect(await game.page.pageErrors()).toEqual([])
    } finally {
      await game.app.close()
    }
  }

  async function practise(game: Running, pupil: string, slip: string, typed = '') {
    const { page } = game
    await game.call('changeSettings', { muted: true })
    await button(page, ENTRY).click()
    await openThrough(game, 'Open a class file', file('class'))
    await expect(page.getByRole('listitem')).toHaveCount(35)
    await expect(page.getByRole('listitem').last()).toBeInViewport({ ratio: 1 })
    if (typed) {
      await page.keyboard.type(typed)
      await page.keyboard.press('Enter')
    } else await page.getByRole('button', { name: pupil }).click()
    await button(page, 'This week’s words').click()
    await saying(page).waitFor()
    const clicksToPractise = clicks
    await game.call('play', { type: 'guess', text: slip })
    await page.reload()
    await saying(page).waitFor()
    await typeGuess(page, 'árbol')
    await page.locator('[aria-busy=false] #next-step').waitFor()
    await fromMenu(page, ENTRY)
    await saveThrough(game, 'Save results', file(pupil))
    return clicksToPractise
  }

  await at('teacher', async (game) => {
    const { page } = game
    await button(page, ENTRY).click()
    await button(page, 'Add pupils').click()
    await page.getByRole('textbox').fill(REGISTER)
    await button(page, 'Preview').click()
    await button(page, 'Add 35 pupils').click()
    await button(page, 'Choose the words').click()
    await page.getByRole('textbox').fill('árbol - El árbol es alto.')
    await button(page, 'Preview').click()
    await button(page, 'Save').click()
    await page.getByRole('button', { name: /^árbol/, pressed: true }).waitFor()
    await button(page, 'Done').click()
    await saveThrough(game, 'Save the class file', file('class'))
  })
  await at('left', async (game) => {
    expect(await practise(game, 'Zoë Okafor', 'arbol')).toBeLessThan(15)
  })
  await at('right', (game) => practise(game, 'Ben Carter', 'árvol', 'ben c'))

  await at('teacher', async (game) => {
    const { page } = game
    const both = [file('Zoë Okafor'), file('Ben Carter')]
    await button(page, ENTRY).click()
    await openThrough(game, 'Open results', both)
    await expect(page.getByText('1 new try at a word')).toHaveCount(2)
    await page.keyboard.press('Escape')
    await openThrough(game, 'Open results', both)
    await expect(page.getByText('Nothing new')).toHaveCount(2)
    await page.getByRole('dialog').getByRole('button', { name: 'Class report' }).click()
    await expect(page.getByRole('row', { name: /Zoë Okafor/ })).toContainText('arbol')
    await expect(page.getByRole('row', { name: /Ben Carter/ })).toContainText('árvol')
  })
})
