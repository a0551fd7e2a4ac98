import { typeGuess } from '../moves'
import type { Part } from './guide'

export const review: Part = async (guide) => {
  const { page, call, stop, button } = guide
  const retry = page.getByRole('button', { name: 'Try this move again' })
  async function reviewOf(setup, guesses) {
    await call('startRound', setup)
    for (const text of guesses) await call('play', { type: 'guess', text })
    await call('play', { type: 'give-up' })
    await page.goto(`${page.url().split('?')[0]}?revived`).catch(() => {})
    await button('result.review').click()
  }

  await reviewOf({ mode: 'guess-number', level: 'intermediate', secret: 68 }, ['50', '97', '60'])
  await page.getByRole('button', { name: /^97/ }).click()
  await stop('review mistake')
  await retry.click()
  await stop('review retry')
  await typeGuess(page, 55)
  await page.getByRole('heading', { name: 'Your new try' }).waitFor()
  await stop('review number')

  await reviewOf({ mode: 'hangman', word: 'penguin', category: 'Birds' }, [...'eanositz'])
  await page.getByRole('button', { name: /^Z\s/ }).click()
  await stop('review word')
  await retry.click()
  await stop('review retry word')
}
