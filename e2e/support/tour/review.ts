import { revive, typeGuess } from '../moves'
import type { Part } from './guide'

export const review: Part = async (guide) => {
  const { page, call, stop, button, starting } = guide
  const retry = button('review.retry')
  const guess = (label) => page.getByRole('button', { name: new RegExp(`^${label}(\\s|$)`) })
  async function reviewOf(setup, guesses) {
    await call('startRound', setup)
    for (const text of guesses) await call('play', { type: 'guess', text })
    if ((await call('currentRound')).status === 'playing') await call('play', { type: 'give-up' })
    await revive(page)
    await button('result.review').click()
    await page.getByRole('heading', { name: starting('review.step') }).waitFor()
  }

  await reviewOf({ mode: 'guess-number', level: 'intermediate', secret: 68 }, ['50', '97', '60'])
  await guess(97).click()
  await stop('review mistake')
  await retry.click()
  await stop('review retry')
  await typeGuess(page, 55)
  await page.getByRole('heading', { name: starting('review.new-try') }).waitFor()
  await stop('review number')

  const halves = Array.from({ length: 24 }, (_, step) => String(2 ** (31 - step)))
  await reviewOf({ mode: 'guess-number', level: 'nostradamus', secret: 3 }, halves)
  await stop('review nostradamus')

  const lie = { mode: 'guess-number', level: 'classic', oneLie: true, secret: 20, lieAfter: 0 }
  await guide.openRound(lie)
  await typeGuess(page, 16)
  await guide.counted(1)
  await stop('number with a lie')
  await reviewOf(lie, ['16', '8'])
  await stop('review lie')

  const penguin = { word: 'penguin', category: 'birds', clue: 'It waddles', difficulty: 'easy' }
  await reviewOf({ mode: 'hangman', ...penguin }, [...'ezanosit'])
  await stop('review word')
  await guess('Z').click()
  await stop('review word mistake')
  await retry.click()
  await stop('review retry word')

  await reviewOf({ mode: 'hangman', word: 'meat', category: 'food-and-drink', strict: true }, [
    ...'eaa',
  ])
  await guess('A').last().click()
  await stop('review repeat')

  await reviewOf({ mode: 'guess-number', secret: 77 }, ['9999', '77'])
  await stop('review revealed')

  await reviewOf({ mode: 'hangman', word: 'γάτα', language: 'el' }, [...'αψ'])
  await stop('review ungraded')
}
