import type { Part } from './guide'

export const training: Part = async ({ page, call, stop, button, text, fromMenu }) => {
  for (const secret of [90, 80]) {
    await call('startRound', { mode: 'guess-number', secret })
    for (const guess of [2, 5, 1, 9, 3, secret])
      await call('play', { type: 'guess', text: String(guess) })
  }
  await fromMenu('training.title')
  await button('training.drill').first().waitFor()
  await stop('training')
  await button('training.drill').last().click()
  await text('training.ask').first().waitFor()
  await stop('training drill')

  await page.keyboard.press('Escape')
  await button('training.start').click()
  const seen = new Set()
  for (let puzzle = 0; puzzle < 8; puzzle++) {
    await page.locator('[data-guess]').waitFor()
    const key = page.getByRole('button', { name: 'Q', exact: true })
    const kind = (await key.count()) > 0 ? 'word' : 'number'
    if (!seen.has(kind)) await stop(`training ${kind}`)
    if (kind === 'word') await key.click()
    else await page.keyboard.type('50\n')
    await button('training.next').waitFor()
    if (!seen.has(kind)) await stop(`training ${kind} verdict`)
    seen.add(kind)
    await page.keyboard.press('Enter')
  }
  await button('training.again').waitFor()
  await stop('training done')
}
