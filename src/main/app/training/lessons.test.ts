import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'

async function lessonsOf(setup, guesses) {
  const home = openHome()
  await home.ask.startRound(setup)
  const { id } = await home.play(...guesses)
  return (await home.ask.review(id)).steps.map(({ lesson }) => lesson)
}

const word = (word, language = 'en') => ({ mode: 'hangman', word, language })

test.each([
  ['en', 'singing', 'ng', /end in _NG, 9\d% end in ING/],
  ['en', 'squid', 'q', /Q_ is QU in 9\d% of cases/],
  ['de', 'Schwan', 'c', /C_ is CH in \d\d% of cases/],
  ['ru', 'радость', 'ть', /end in Т_, \d\d% end in ТЬ/],
])('%s teaches from its own dictionary, on %s', async (language, secret, letters, lesson) => {
  const lessons = await lessonsOf(word(secret, language), [...letters, secret])
  expect(lessons[0]).toContain('The commonest letters')
  expect(lessons.join()).toMatch(lesson)
})

test('it says when to leave the vowels, and says so once', async () => {
  const lessons = await lessonsOf(word('table'), [...'eaiou', 'table'])
  expect(lessons[1] ?? '').not.toContain('vowel')
  expect(lessons[2]).toMatch(/5 letters have more than 2 vowels/)
  expect(lessons.filter((lesson) => lesson?.includes('vowels'))).toHaveLength(1)
})

test('no lesson spells a barred word', async () => {
  const lessons = await lessonsOf(word('glass'), ['s', 'a', 'glass'])
  expect(lessons.join()).not.toContain('ASS')
})

test('with a lie, it says which answer needed checking and why', async () => {
  const setup = { mode: 'guess-number', secret: 20, oneLie: true, lieAfter: 0 }
  const lessons = await lessonsOf(setup, [50, 75, 62, 56, 53, 51, 20])
  expect(lessons[0]).toBeUndefined()
  expect(lessons).toContain(
    'Nothing but “Higher than 50” ruled out 49 numbers. It could have been the lie, so it needed checking.',
  )
})
