import { expect, test } from 'vitest'
import { ENGLISH } from '#catalogue/english'
import { loadLexicon } from '../../languages/dictionary/lexicon'
import { loadPack } from '../../languages/packs'
import { openHome } from '../../testing/home'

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
const vowelsFirst = inOrder('eaiotnrslcudpmhgbfywkvxzjq')

const { words: BUILT_IN } = await loadPack('en')
const { words: DICTIONARY } = await loadLexicon('en')

/** The letter that most of these words have, among those that fit. */
function commonest(view, words) {
  const keys = open(view)
  const shape = new RegExp(`^${view.pattern.map((key) => key ?? `[${keys.join('')}]`).join('')}$`)
  const fitting = words.filter((word) => word.length === view.pattern.length && shape.test(word))
  const counts = keys.map((key) => fitting.filter((word) => word.includes(key)).length)
  return fitting.length > 0 ? keys[counts.indexOf(Math.max(...counts))] : undefined
}
const bySpelling = (view) => commonest(view, DICTIONARY) ?? vowelsFirst(view)
const wordsOf = (view) =>
  BUILT_IN.filter(({ category }) => ENGLISH[`category.${category}`] === view.subtitle)
const byCategory = (view) =>
  commonest(
    view,
    wordsOf(view).map(({ word }) => word.toLowerCase()),
  ) ?? bySpelling(view)
/** Opens by rote, and only then thinks. */
const roteOpening = (view) => (view.guesses < 4 ? vowelsFirst : byCategory)(view)

const NUMBERS = { mode: 'guess-number', level: 'intermediate' }
const WORDS = { mode: 'hangman', difficulty: 'medium' }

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
  ['vowels', WORDS, roteOpening, 10, byCategory],
  ['rare-letters', WORDS, rarestFirst, 3, byCategory],
  ['category', WORDS, bySpelling, 15, byCategory],
])(
  'the habit %s alone is named for a player who has it, and then seen to go',
  async (id, setup, having, rounds, without) => {
    const home = openHome()
    await playRounds(home, setup, having, rounds)
    expect(await named(home)).toEqual([id])
    expect((await home.ask.startTraining(id)).length).toBe(8)

    await playRounds(home, setup, without)
    const { habits } = await home.ask.training()
    expect(habits.filter(({ before }) => before).map(({ id }) => id)).toContain(id)
    expect(await named(home)).toEqual([])
  },
)

test('a careful player has no habit, and is told so only after some rounds', async () => {
  const home = openHome()
  await playRounds(home, NUMBERS, halving, 4)
  expect(await home.ask.training()).toMatchObject({ habits: [], watched: false })
  await playRounds(home, WORDS, byCategory, 8)
  expect(await home.ask.training()).toMatchObject({ habits: [], watched: true })
})

test('a few words that a careful player does not know are not called a habit', async () => {
  const home = openHome()
  await playRounds(home, WORDS, bySpelling, 4)
  expect(await named(home)).toEqual([])
  await playRounds(home, WORDS, byCategory, 2)
  expect((await home.ask.training()).habits).toEqual([])
})

test('the same letters in every round are not called rare', async () => {
  const home = openHome()
  await playRounds(home, WORDS, vowelsFirst, 12)
  expect(await named(home)).toEqual(['vowels', 'category', 'blanks'])
})

test('one long round does not wash a habit away', async () => {
  const home = openHome()
  await playRounds(home, NUMBERS, creeping, 3)
  await playRounds(home, { ...NUMBERS, level: 'nostradamus' }, halving, 2)
  expect(await named(home)).toEqual(['edge'])
})

test('puzzles about the middle stop once the rounds show that the player can halve', async () => {
  const home = openHome()
  const asked = async (focus) =>
    (await home.ask.startTraining(focus)).map(({ question }) => question)
  expect(await asked('guess-number')).toContain(ENGLISH['puzzle.middle'])
  await playRounds(home, NUMBERS, halving, 3)
  expect(await asked('guess-number')).not.toContain(ENGLISH['puzzle.middle'])
  expect(await asked('edge')).toEqual(Array(8).fill(ENGLISH['puzzle.middle']))
})

test.each(['vowels', 'rare-letters'])(
  'the drill for %s serves boards that are mostly blank',
  async (id) => {
    const puzzles = await openHome().ask.startTraining(id)
    const blank = ({ tiles }) => tiles.filter(({ glyph }) => !glyph).length / tiles.length
    expect(puzzles.filter(({ position }) => blank(position) > 0.5)).toHaveLength(8)
  },
)
