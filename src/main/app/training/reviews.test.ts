import { describe, expect, test, vi } from 'vitest'
import { openHome } from '../../testing/home'

const CLUE = { type: 'clue' }
const HINT = { type: 'hint' }
const MOP = { word: 'mop', category: 'tools', clue: 'It washes floors' }

async function reviewOf(home, setup, ...moves) {
  await home.ask.startRound({ mode: 'hangman', ...setup })
  let round = await home.play(...moves)
  if (round.status === 'playing') round = await home.play({ type: 'give-up' })
  return { id: round.id, ...(await home.ask.review(round.id)) }
}

async function saveList(home, language, words, id = undefined) {
  const draft = { id, name: 'Week 3', language, words: words.map((word) => ({ word })) }
  return (await home.ask.saveWordList(draft)).id
}

describe('with a clue', () => {
  test('a hit is no mistake from the move at which it was shown, and the hint uses it', async () => {
    const home = openHome()
    const setup = { word: 'jazz', clue: 'Music from New Orleans' }
    const { steps } = await reviewOf(home, setup, 'j', CLUE, 'z', 'e')
    expect(steps.map(({ position }) => position.clue)).toEqual([undefined, setup.clue, setup.clue])
    expect(steps.slice(0, 2).map(({ mistake }) => mistake)).toEqual([true, false])
    expect(steps[2].best).toBe('a')

    await home.ask.startRound({ mode: 'hangman', ...MOP })
    expect((await home.play('m', 'o', CLUE, HINT)).suggestion).toBe('p')
  })
})

test('a miss is not praised when the clue pointed another way', async () => {
  const setup = { word: 'mouse', category: 'animals', clue: 'It squeaks' }
  const { steps } = await reviewOf(openHome(), setup, CLUE, 'o', 's', 'e', 'r')
  expect(steps[3]).toMatchObject({ skill: 80, advice: expect.stringContaining('the clue') })
})

test('a letter that only spelling speaks for is explained by both', async () => {
  const { steps } = await reviewOf(openHome(), { word: 'virtuoso', category: 'music' }, 'l')
  expect(steps[0]).toMatchObject({ mistake: false, judgedBy: 'spelling' })
  expect(steps[0].advice).toMatch(/^By spelling .+ only \d+ of the \d+ words in “Music”/)
})

test('the category explains a guess, in the review and in a new try', async () => {
  const home = openHome()
  const { id, steps } = await reviewOf(home, MOP, 'x', 'm', 'o', 'mop')
  const { count, chances } = steps[0].odds.category
  expect(steps[0]).toMatchObject({ mistake: true, position: { source: 'Tools' } })
  expect(steps[3]).toMatchObject({ skill: 100, before: { count: 1, examples: ['mop'] } })

  const { best } = steps[0]
  const again = await home.ask.retryMove(id, 0, best)
  expect(again.skill).toBe(100)
  expect(again.advice).toContain(
    `${best.toUpperCase()} is in ${Math.round(chances[best] * count)} of the ${count} words in “Tools”`,
  )
})

test.each([
  ['es', 'gato', 'ñ'],
  ['de', 'Katze', 'e'],
  ['ru', 'кошка', 'е'],
])(
  '%s is graded by its own words, and a letter can be tried again',
  async (language, word, key) => {
    const home = openHome()
    const review = await reviewOf(home, { word, language, category: 'animals' }, ...new Set(word))
    expect(review).toMatchObject({ graded: true, notes: [] })
    expect(review.steps.at(-1).before.examples).toContain(word)
    expect((await home.ask.retryMove(review.id, 0, key)).odds.spelling.count).toBeGreaterThan(50)
  },
)

test('a list is judged as it stands, and by spelling once it is gone', async () => {
  const home = openHome()
  const list = await saveList(home, 'en', ['quiz', 'quay', 'quit', 'queen'])
  const { id, steps } = await reviewOf(home, { list }, 'q')
  expect(steps[0]).toMatchObject({ skill: 100, judgedBy: 'category' })

  await home.ask.deleteWordList(list)
  await home.restart()
  expect(await home.ask.review(id)).toMatchObject({
    steps: [{ mistake: false, judgedBy: 'spelling' }],
    notes: [expect.stringContaining('spelling alone')],
  })
})

test('a starter list is judged by its words too', async () => {
  const { steps, notes } = await reviewOf(openHome(), { list: 'starter-en-7-1' }, 'e')
  expect([steps[0].odds.category.count > 0, notes]).toEqual([true, []])
})

test('a list in a language with no dictionary is judged by itself', async () => {
  const home = openHome()
  const list = await saveList(home, 'el', ['γάτα', 'μήλο', 'γάλα'])
  const review = await reviewOf(home, { list }, 'α', 'ψ')
  expect(review.steps.map(({ skill }) => skill)).toEqual([100, 0])
})

test.each([
  ['el', 'γάτα', ['α', 'ψ']],
  ['hi', 'किताब', ['क', 'म']],
])('a word in %s is shown step by step, with no grade', async (language, word, guesses) => {
  const review = await reviewOf(openHome(), { word, language }, ...guesses)
  expect(review.graded).toBe(false)
  expect(review.steps).toMatchObject([
    { hit: true, mistake: false, position: { lives: 6 } },
    { hit: false, mistake: false },
  ])
  expect(review.steps[1].position.tiles.some(({ state }) => state === 'found')).toBe(true)
})

test('a review is kept, but made again for the barred words of another language of the screens', async () => {
  const home = openHome()
  await home.ask.startRound({ mode: 'five-letters', word: 'plant' })
  const { id } = await home.play('crane', 'plant')
  await home.graded()
  const job = vi.spyOn(home.world.jobs, 'runGameJob')
  await home.ask.review(id)
  expect(job).not.toHaveBeenCalled()
  await home.ask.changeSettings({ language: 'de' })
  await home.ask.review(id)
  expect(job).toHaveBeenCalledWith('five-letters', 'review', expect.anything())
})
