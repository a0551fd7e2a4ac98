import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'

test.each([
  ['en', 'grey/gray', 'grey'],
  ['en', 'actual(ly)', 'actual'],
  ['ru', 'моло́ко', 'молоко'],
])('hangman and the worksheets play the %s entry %s as %s', async (language, entry, word) => {
  const home = openHome()
  await home.ask.saveWordList({ id: 'week', name: 'Week 1', language, words: [{ word: entry }] })
  expect((await home.ask.worksheets('week', 0, 1)).words).toMatchObject([{ word }])

  await home.ask.startRound({ mode: 'hangman', list: 'week' })
  expect(await home.play(...new Set(word))).toMatchObject({ status: 'won' })
})
