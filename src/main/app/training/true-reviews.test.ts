import { expect, test } from 'vitest'
import { loadPack } from '../../languages/packs'
import { openHome } from '../../testing/home'

const GIVE_UP = { type: 'give-up' }
const HINT = { type: 'hint' }

async function reviewOf(home, setup, ...moves) {
  await home.ask.startRound({ mode: 'hangman', ...setup })
  let round = await home.play(...moves)
  if (round.status === 'playing') round = await home.play(GIVE_UP)
  return { id: round.id, ...(await home.ask.review(round.id)) }
}

test('whole words in one round are all counted among the same words', async () => {
  const setup = { word: 'meat', category: 'food-and-drink' }
  const { steps } = await reviewOf(openHome(), setup, ...'eat', 'beat', 'meat')
  expect(steps.slice(3).map(({ advice }) => advice)).toEqual([
    'BEAT fits the board, but it is not one of my words in “Food and drink”.',
    'MEAT was the only one of my words in “Food and drink” that fitted, and you spotted it.',
  ])
})

test('a picture is not called a clue', async () => {
  const setup = { word: 'mouse', category: 'animals', pictures: true }
  const home = openHome()
  const reviews = [await reviewOf(home, setup, ...'oser'), await reviewOf(home, setup, ...'mu')]
  const advice = reviews.flatMap(({ steps }) => steps.map((step) => step.advice)).join(' ')
  expect(advice).toMatch(/the picture pointed another way.*You had a picture/)
  expect(advice).not.toMatch(/clue/)
})

test.each([false, true])('a revealed number earns no marks (with a lie: %s)', async (oneLie) => {
  const home = openHome()
  const setup = { mode: 'guess-number', secret: 77, oneLie }
  const review = await reviewOf(home, setup, 2, 9999, 77)
  expect(review).toMatchObject({ graded: false, skill: 50, luck: 50 })
  expect(review.steps).toMatchObject([{ mistake: true }, { seen: true, skill: 50, luck: 50 }])
  expect((await reviewOf(home, setup, 50, 9999)).graded).toBe(true)
})

test('the repeat that lost a strict round is its last step, and can be tried again', async () => {
  const home = openHome()
  const setup = { word: 'meat', category: 'food-and-drink', strict: true }
  const [lost, fine] = [await reviewOf(home, setup, ...'eaa'), await reviewOf(home, setup, ...'ea')]
  expect(lost.steps.at(-1)).toMatchObject({ label: 'A', skill: 0, mistake: true })
  expect(lost.steps).toHaveLength(3)
  expect(lost.skill).toBeLessThan(fine.skill * 0.7)
  expect(await home.ask.retryMove(lost.id, 2, lost.steps[2].best)).toMatchObject({ skill: 100 })
  expect((await home.refused.retryMove(lost.id, 3, 'm')).code).toBe('no-step')
})

test.each([
  ['GB', 'US'],
  ['US', 'GB'],
])('a review in %s English lists no word that only %s players are dealt', async (own, other) => {
  const home = openHome()
  await home.ask.changeSettings({ variety: own })
  const { words } = await loadPack('en')
  const foreign = words.filter(({ variety }) => variety === other)
  for (const { word, category } of foreign.slice(0, 6)) {
    const peer = words.find(
      (each) => !each.variety && each.category === category && each.word.length === word.length,
    )
    const [{ before, odds }] = (await reviewOf(home, { word: peer.word, category }, 'q')).steps
    const dealt = words.filter(
      (each) =>
        each.variety !== other && each.category === category && each.word.length === word.length,
    )
    expect(before.count).toBe(dealt.length)
    const shown = [...before.examples, ...odds.spelling.examples.map((each) => each.word)]
    expect(foreign.filter((each) => shown.includes(each.word))).toEqual([])
  }
  // A daily or a code can still deal one.
  const [{ word, category }] = foreign
  expect((await reviewOf(home, { word, category }, 'q')).steps[0].odds.category).toBeDefined()
})

test.each([{}, { clue: 'A friend’s joke' }])('no barred word is completed for %j', async (help) => {
  const home = openHome()
  const setup = { word: 'bitch', difficulty: 'easy', ...help }
  // Every ordinary word that fits is ruled out first.
  await home.ask.startRound({ mode: 'hangman', ...setup })
  expect((await home.play(...'bichr', HINT)).suggestion).not.toBe('t')
  const { steps } = await reviewOf(home, setup, ...'bichrz')
  expect(steps.slice(4).map(({ best }) => best)).not.toContain('t')
})
