// Each pupil here is a way of answering, and knows nothing of how mastery is worked out.
import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'
import { openSample } from '../../testing/saved'

const DAY = 86_400_000
const WORDS = ['because', 'friend', 'island']
const SHOW = { type: 'show' }
const HINT = { type: 'hint' }

async function homeWith(words = WORDS) {
  const home = openHome()
  await save(
    home,
    words.map((word) => ({ word })),
  )
  return home
}

const save = (home, words) =>
  home.ask.saveWordList({ id: 'week', name: 'Week 1', language: 'en', words })
const cellsOf = async (home) => (await home.ask.listReport('week')).players[0].words
const masteriesOf = async (home) => (await cellsOf(home)).map(({ mastery }) => mastery)

/** Plays rounds, with the moves that a pupil makes of each round's view. */
async function sit(home, pupil, rounds = 3 * WORDS.length) {
  for (let round = 0; round < rounds; round++) {
    await home.play(...pupil(await home.ask.startRound({ mode: 'spell', list: 'week' })))
    await home.pass(1000)
  }
}

const honest = ({ say }) => [say]

test('an honest pupil is right so far on the first day, and masters the words on the second', async () => {
  const home = await homeWith()
  await sit(home, honest)
  expect(await masteriesOf(home)).toEqual(WORDS.map(() => 'right-so-far'))
  await home.pass(DAY)
  expect((await home.ask.practiceLists())[0]).toMatchObject({ mastered: 0, due: 3 })
  await sit(home, honest, WORDS.length)
  expect(await cellsOf(home)).toMatchObject(
    WORDS.map(() => ({ mastery: 'mastered', basis: 'dictation' })),
  )
})

test.each([
  ['mutes and asks to see each word', 'practised', ({ say }) => [SHOW, say]],
  [
    'has no voice, and keeps looking',
    'practised',
    ({ say }) => [{ ...SHOW, noVoice: true }, { ...SHOW, noVoice: true }, say],
  ],
  ['types anything and copies the correction', 'shaky', ({ say }) => ['x', say]],
  ['takes a hint', 'shaky', ({ say }) => [HINT, say]],
  ['guesses', 'shaky', () => ['becos', { type: 'give-up' }]],
  ['looks, and starts another round', 'shaky', () => [SHOW]],
  [
    'manages the gaps, and looks at the whole word',
    'right-so-far',
    ({ say, step }) => (step === 'whole' ? [SHOW, say] : [say]),
  ],
])('a pupil who %s masters nothing in four days', async (_, mastery, pupil) => {
  const home = await homeWith()
  await home.ask.changeSettings({ muted: true })
  for (let day = 0; day < 4; day++) {
    await sit(home, pupil, 2 * WORDS.length)
    await home.pass(DAY)
  }
  expect(await masteriesOf(home)).toEqual(WORDS.map(() => mastery))
})

test.each([
  ['a look', [SHOW]],
  ['a hint', [HINT]],
  ['a slip', ['iland']],
])('a word that is right only after %s on the second day takes a third', async (_, moves) => {
  const home = await homeWith(['island'])
  await sit(home, honest, 2)
  await home.pass(DAY)
  await sit(home, ({ say }) => [...moves, say], 1)
  await sit(home, honest, 3)
  expect(await masteriesOf(home)).toEqual(['right-so-far'])
  await home.pass(DAY)
  await sit(home, honest, 1)
  expect(await masteriesOf(home)).toEqual(['mastered'])
})

test('hangman neither masters a word nor takes mastery away', async () => {
  const home = await homeWith(['owl'])
  for (let day = 0; day < 3; day++) await home.win({ mode: 'hangman', list: 'week' }, { ms: DAY })
  expect(await masteriesOf(home)).toEqual(['practised'])
  await sit(home, honest, 1)
  await home.pass(DAY)
  await sit(home, honest, 1)
  await home.ask.startRound({ mode: 'hangman', list: 'week' })
  await home.play({ type: 'give-up' })
  expect(await masteriesOf(home)).toEqual(['mastered'])
})

test('with no voice, the report says that mastery rests on a look', async () => {
  const home = await homeWith(['island'])
  for (let day = 0; day < 2; day++) {
    await sit(home, ({ say }) => [{ ...SHOW, noVoice: true }, say], 2)
    await home.pass(DAY)
  }
  expect(await cellsOf(home)).toMatchObject([
    { mastery: 'mastered', basis: 'no-voice', unvoiced: 4, shown: 0 },
  ])
})

test('what release 2 called mastered stays so, and the report says why', async () => {
  const home = openSample(2)
  await home.ask.unlock('2468')
  const [{ id }] = (await home.ask.thisWeek()).lists
  const [{ words }] = (await home.ask.listReport(id)).players
  expect(words[1]).toMatchObject({ word: 'niño', mastery: 'mastered', basis: 'one-day' })
})

test('a word typed over another starts afresh, and is not mastered by the other’s tries', async () => {
  const home = await homeWith(['night'])
  await sit(home, honest, 2)
  await home.pass(DAY)
  await sit(home, honest, 1)
  await save(home, [{ word: 'light' }])
  expect(await masteriesOf(home)).toEqual(['not-tried'])
  await save(home, [{ word: 'night' }])
  expect(await masteriesOf(home)).toEqual(['mastered'])
  await save(home, [{ word: 'light', id: 'night' }])
  expect(await masteriesOf(home)).toEqual(['shaky'])
})

test('the tries at a mended word are judged again, and are not rewritten', async () => {
  const home = await homeWith(['libary'])
  await home.ask.changeSettings({ firstStep: 'whole' })
  await sit(home, () => ['library', 'libary'], 1)
  const rows = structuredClone(home.world.profile.tries.all())
  await save(home, [{ word: 'library', id: 'libary' }])
  expect(await cellsOf(home)).toMatchObject([
    { word: 'library', mastery: 'right-so-far', misses: 0, misspellings: [] },
  ])
  expect(home.world.profile.tries.all()).toEqual(rows)
})
