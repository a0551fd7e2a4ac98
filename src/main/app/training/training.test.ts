import { expect, test } from 'vitest'
import { keysOf } from '../../engine/words/solver/lexicon'
import { loadPack } from '../../languages/packs'
import { openHome } from '../../testing/home'
import { openSample } from '../../testing/saved'

const DAY_MS = 86_400_000
const middleOf = ({ min, max }) => Math.floor((min + max) / 2)
const open = (view) => view.keys.filter(({ state }) => state === 'unused').map(({ key }) => key)

const halving = ({ possible }) => middleOf(possible)
const creeping = ({ possible }) => possible.min + Math.floor((possible.max - possible.min) / 10)
function forgetful(view) {
  const tried = view.history.map(({ guess }) => guess)
  const stale = [1, 100, 2, 99, 3, 98].find(
    (n) => !tried.includes(n) && (n < view.possible.min || n > view.possible.max),
  )
  return view.guesses % 3 === 2 && stale ? stale : halving(view)
}

const inOrder = (letters) => (view) => [...letters].find((key) => open(view).includes(key))
const rarestFirst = inOrder('qzxjkvwyfbghmpduclsntoirae')
/** Goes by the dictionary's likeliest letter, whatever the category. */
const bySpelling = async (view, home) => {
  const missed = view.keys.filter(({ state }) => state === 'miss').map(({ key }) => key)
  const knowledge = {
    pattern: view.pattern,
    missed,
    wrongWords: [],
    lives: view.lives,
    language: 'en',
  }
  return (await home.world.jobs.runGameJob('think-word', 'chooseLetter', [knowledge])).letter
}
async function byCategory(view) {
  const { words } = await loadPack('en')
  const keys = open(view)
  const fitting = words
    .filter(({ category }) => category === view.setup.category)
    .map(({ word }) => keysOf(word, 'en'))
    .filter((word) => word.length === view.pattern.length)
    .filter((word) =>
      [...word].every((key, at) =>
        view.pattern[at] ? view.pattern[at] === key : keys.includes(key),
      ),
    )
  const holding = (key) => fitting.filter((word) => word.includes(key)).length
  return keys.toSorted((a, b) => holding(b) - holding(a))[0]
}

const NUMBERS = { mode: 'guess-number', level: 'intermediate' }
const WORDS = { mode: 'hangman', category: 'birds', difficulty: 'hard' }

async function playRounds(home, setup, player, rounds = 10) {
  for (let round = 0; round < rounds; round++) {
    let view = await home.ask.startRound(setup)
    while (view.status === 'playing') view = await home.play(await player(view, home))
    await home.graded()
    await home.pass(60_000)
  }
}

const named = async (home) =>
  (await home.ask.training()).habits.filter(({ before }) => !before).map(({ id }) => id)

test.each([
  ['edge', NUMBERS, creeping, 2, halving],
  ['ruled-out', NUMBERS, forgetful, 6, halving],
  ['rare-letters', WORDS, rarestFirst, 2, byCategory],
  ['category', WORDS, bySpelling, 6, byCategory],
])(
  'the habit %s is named for a player who has it, and then seen to go',
  async (id, setup, having, rounds, without) => {
    const home = openHome()
    await playRounds(home, setup, having, rounds)
    expect(await named(home)).toEqual([id])
    expect((await home.ask.startTraining(id)).length).toBe(8)

    await playRounds(home, setup, without)
    const [{ lately, before }] = (await home.ask.training()).habits
    expect([lately.shown, before.shown >= 4]).toEqual([0, true])

    await home.ask.changeSettings({ playerId: await home.addPlayer('Bo') })
    await playRounds(home, setup, without, 4)
    expect(await home.ask.training()).toEqual({ due: 0, habits: [] })
  },
)

async function answerOwn(home, answer) {
  const puzzles = await home.ask.startTraining()
  const at = puzzles.findIndex(({ own }) => own)
  return home.ask.answerTraining(at, answer)
}

test('a mistake comes back soon if it is made again, and ever later once it is not', async () => {
  const home = openHome()
  await home.ask.startRound({ ...NUMBERS, secret: 51 })
  await home.play(1, 51)
  const due = async (afterMs = 0) => (await home.pass(afterMs), (await home.ask.training()).due)
  expect(await due()).toBe(1)
  expect((await answerOwn(home, '99')).right).toBe(false)
  expect([await due(), await due(11 * 60_000)]).toEqual([0, 1])

  const gaps = []
  for (let time = 0; time < 4; time++) {
    expect((await answerOwn(home, '50')).right).toBe(true)
    await home.restart()
    let days = 0
    while ((await due(DAY_MS)) === 0) days++
    gaps.push(days)
  }
  expect(gaps).toEqual(gaps.toSorted((a, b) => a - b))
  expect(gaps.at(-1)).toBeGreaterThan(7)
})

test('a set takes only one mistake from a round, which would give the others away', async () => {
  const home = openHome()
  await home.ask.startRound({ ...NUMBERS, secret: 51 })
  await home.play(1, 2, 3, 51)
  expect((await home.ask.training()).due).toBe(3)
  expect((await home.ask.startTraining()).filter(({ own }) => own)).toHaveLength(1)
})

test('a new player gets fresh positions in their language, and nothing of theirs changes', async () => {
  const home = openHome({ systemLanguages: ['en-GB'] })
  await home.ask.changeSettings({ wordsLanguage: 'ru', guessLevel: 'baby' })
  const round = await home.ask.startRound(NUMBERS)
  const puzzles = await home.ask.startTraining()
  const positions = puzzles.map(({ position }) => position)
  expect(positions.filter(({ position }) => position?.language === 'ru').length).toBe(4)
  expect(positions.filter(({ before }) => before?.max <= 10).length).toBe(4)
  expect(JSON.stringify(puzzles)).not.toMatch(/best|odds|advice|"missed"/)

  const at = positions.findIndex(({ position }) => position)
  expect((await home.refused.answerTraining(at, 'w')).code).toBe('other-alphabet')
  const { step } = await home.ask.answerTraining(at, open(positions[at].position)[0])
  expect((await home.ask.answerTraining(at, step.best)).right).toBe(true)
  expect((await home.refused.answerTraining(8, '1')).code).toBe('no-puzzle')
  const { round: after, settings } = await home.ask.snapshot()
  expect([after.id, (await home.ask.statistics(settings.playerId)).recent]).toEqual([round.id, []])
})

test('mistakes made in release 1 are served too', async () => {
  const home = openSample()
  await home.ask.changeSettings({ playerId: 'first' })
  expect((await home.ask.training()).due).toBeGreaterThan(0)
  expect((await home.ask.startTraining()).some(({ own }) => own)).toBe(true)
})

test('no puzzle has the address of a picture, which would name its word', async () => {
  const home = openHome()
  const words = [{ word: 'elephant', picture: 'elephant' }]
  await home.ask.saveWordList({ id: 'zoo', name: 'Zoo', language: 'en', words })
  const reviews = []
  for (const pictures of [true, false]) {
    await home.ask.startRound({ mode: 'hangman', list: 'zoo', pictures })
    const view = await home.play('q', 'elephant')
    reviews.push(await home.ask.review(view.id))
  }
  expect(reviews[0].steps[0].position.picture).toContain('elephant')
  const puzzles = await home.ask.startTraining()
  expect(puzzles.some(({ own }) => own)).toBe(true)
  expect(JSON.stringify(puzzles)).not.toContain('pictures/')
})
