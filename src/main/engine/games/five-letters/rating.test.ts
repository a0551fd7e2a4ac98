import { expect, test } from 'vitest'
import { loadFiveLetterWords } from '../../../languages/dictionary/five-letters'
import { openHome } from '../../../testing/home'
import { rateWord } from './rating'

const mode = 'five-letters'

test('a word with many near twins is rated above one with none', async () => {
  const { secrets, weightOf } = await loadFiveLetterWords('en')
  const ratingsOf = (words) => words.map((word) => rateWord(word, secrets, weightOf))
  const [plain, twinned] = [
    ['house', 'plant', 'dream'],
    ['hatch', 'wound', 'tight'],
  ].map(ratingsOf)
  expect(Math.min(...twinned)).toBeGreaterThan(Math.max(...plain))
})

test('six tries that ignore the marks sink a rating, which is each language’s own', async () => {
  const home = openHome()
  let round
  for (let played = 0; played < 6; played++) {
    round = await home.ask.startRound({ mode, easy: true })
    for (const word of ['house', 'plant', 'dream', 'water', 'light', 'chair']) {
      if (round.status === 'playing') round = await home.play(word)
    }
  }
  expect(round.outcome.rating.now).toBeLessThan(800)
  const { now, change } = (await home.win({ mode, language: 'de' })).outcome.rating
  expect([now - change, change > 0]).toEqual([1000, true])
  for (const setup of [{ daily: true }, { word: 'house' }]) {
    expect((await home.win({ mode, ...setup })).outcome.rating).toBeUndefined()
  }
})
