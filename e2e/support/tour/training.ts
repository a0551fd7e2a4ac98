import type { Part } from './guide'

export const training: Part = async ({ page, call, stop, button, radio, fromMenu }) => {
  const next = button('training.next').or(button('training.results'))
  const board = page.locator('section .board')

  /** Answers the puzzle on show with whatever comes to hand. */
  async function answerAnyhow() {
    await board.waitFor()
    const entry = board.locator('input[placeholder]')
    const key = board.locator('.keyboard .unused').last()
    if (await board.locator('.dials').count()) await page.keyboard.type('1234\n')
    else if (await board.locator('.draft').count())
      await page.keyboard.type(
        `${(await board.locator('ol li').first().locator('.tile').allTextContents()).join('').replace(/\s/g, '')}\n`,
      )
    else if (!(await entry.count()))
      await ((await key.count()) ? key : board.getByRole('button').last()).click()
    else if (!(await key.count())) await page.keyboard.type('50\n')
    else {
      await entry.fill((await key.innerText()).repeat(await board.locator('.blank').count()))
      await entry.press('Enter')
    }
    await next.waitFor()
  }

  async function firstPuzzle(name: string) {
    await board.waitFor()
    await stop(`training ${name}`)
    await answerAnyhow()
    while (await button('training.next-step').count()) await page.keyboard.press('Enter')
    await stop(`training ${name} reasoning`)
    await page.keyboard.press('Escape')
  }

  for (const secret of [90, 80]) {
    await call('startRound', { mode: 'guess-number', secret })
    for (const guess of [2, 5, 1, 9, 3, secret])
      await call('play', { type: 'guess', text: String(guess) })
  }
  await fromMenu('training.title')
  await button('training.drill').last().click()
  await firstPuzzle('drill')
  const games = page.getByRole('group').getByRole('button')
  await games.first().waitFor()
  for (let game = 1; game < (await games.count()); game++) {
    await games.nth(game).click()
    await firstPuzzle(`game ${game}`)
    await games.first().waitFor()
  }

  await button('training.start').click()
  for (let puzzle = 0; puzzle < 8; puzzle++) {
    await answerAnyhow()
    await next.click()
  }
  await button('training.again').waitFor()
  await stop('training done')
  await button('training.finish').click()
  await button('training.drill').first().waitFor()
  await stop('training', { scrolls: true })

  await button('training.print').click()
  await radio('difficulty.beginner').check()
  await page.locator('.printed img').first().waitFor()
  await stop('training sheet')
}
