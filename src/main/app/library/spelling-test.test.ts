import { expect, test } from 'vitest'
import { openHome } from '../../testing/home'
import { classFile, resultsFile } from '../../testing/school'

const DAY = 86_400_000
const TEST = { mode: 'spell', list: 'week', test: true }
const WORDS = ['because', 'February', 'grey/gray', 'their', 'rabbit']

async function homeWith(words = WORDS, seed = 1) {
  const home = openHome({ seed })
  const list = { id: 'week', name: 'because, February…', language: 'en' }
  await home.ask.saveWordList({ ...list, words: words.map((word) => ({ word })) })
  return home
}

/** Answers so many words, each rightly unless `slips` has something else. Gives every view. */
async function sit(home, slips = {}, most = Infinity) {
  const views = [await home.ask.startRound(TEST)]
  while (views.at(-1).status === 'playing' && views.length <= most) {
    const { say } = views.at(-1)
    views.push(await home.play(slips[say] ?? say))
    await home.pass(1000)
  }
  return views
}

const askedIn = (views) => views.flatMap(({ say }) => say ?? [])
const testsOf = async (home) => (await home.ask.listReport('week')).players[0].tests

test('every word is asked once, in the order of the script, on any computer', async () => {
  const [here, there] = [await homeWith(), await homeWith(WORDS.toReversed(), 2)]
  const { script } = await here.ask.worksheets('week', 0, 7)
  const asked = askedIn(await sit(here, { because: 'becos' }))
  expect(asked.toSorted()).toEqual(['February', 'because', 'grey', 'rabbit', 'their'])
  expect(askedIn(await sit(there))).toEqual(asked)
  expect(script.map(({ word }) => word)).toEqual(asked)
  expect(script.find(({ word }) => word === 'their').sentence).toContain('___')
})

test('until the end, nothing tells a right answer from a wrong one, or spells a word', async () => {
  const everythingSeen = async (slips) => {
    const home = await homeWith()
    const views = await sit(home, slips, WORDS.length - 1)
    const { settings } = await home.ask.snapshot()
    const told = await Promise.all([
      home.ask.statistics(settings.playerId),
      home.ask.testScores('week'),
      home.ask.listReport('week'),
      home.ask.practiceLists(),
    ])
    expect((await home.refused.wordList('week')).code).toBe('test-in-progress')
    expect((await home.refused.worksheets('week', 0, 0)).code).toBe('test-in-progress')
    for (const type of ['hint', 'show']) {
      expect((await home.refused.play({ type })).code).toBe('no-hint')
    }
    return { views: views.map((view) => ({ ...view, id: '', say: '' })), told }
  }
  const right = await everythingSeen({})
  const wrong = { because: 'x', February: 'x', grey: 'x', their: 'x', rabbit: 'x' }
  expect(await everythingSeen(wrong)).toEqual(right)
  expect(JSON.stringify(right.views)).not.toMatch(/because|february|gr[ae]y|their|rabbit/i)
})

test('the end gives the marks, and leads on to practising the missed words', async () => {
  const home = await homeWith()
  const slips = { February: 'february', grey: 'gray', rabbit: { type: 'give-up' } }
  const { test, next } = (await sit(home, slips)).at(-1)
  expect(
    test.marks.filter(({ right }) => !right).sort((a, b) => a.typed.length - b.typed.length),
  ).toEqual([
    { word: 'rabbit', typed: '', right: false },
    { word: 'February', typed: 'february', right: false },
  ])
  expect(next[0].setup).toEqual({ mode: 'spell', list: 'week', missed: true })
  expect(await testsOf(home)).toMatchObject([{ right: 3, size: 5, notes: [] }])
  expect((await home.ask.wordList('week')).words).toHaveLength(5)
})

test('a restart loses nothing, and starting again goes on from the same word', async () => {
  const home = await homeWith()
  const [first] = askedIn(await sit(home, {}, 0))
  await home.play('wrong')
  await home.restart()
  const { say } = await home.ask.currentRound()
  expect(await home.ask.roundAtStake()).toBeNull()
  await home.ask.startRound({ mode: 'guess-number' })
  expect(await testsOf(home)).toMatchObject([{ answered: 1, notes: ['1 of 5 answered'] }])

  const rest = askedIn(await sit(home))
  expect([rest[0], rest.length, rest.includes(first)]).toEqual([say, 4, false])
  expect(await testsOf(home)).toMatchObject([{ right: 4, notes: ['left and taken up again'] }])
})

test('a second sitting stands beside the first, with its date', async () => {
  const home = await homeWith()
  await sit(home, { rabbit: 'rabit' })
  await home.pass(DAY)
  await sit(home)
  expect(await testsOf(home)).toMatchObject([
    { right: 4, at: expect.stringContaining('2025-06-1'), notes: [] },
    { right: 5, notes: ['attempt 2'] },
  ])
  const { players } = await home.ask.listReport('week', { from: '2025-06-11' })
  expect(players).toMatchObject([{ mastered: 4, tests: [{ right: 5, notes: ['attempt 2'] }] }])
})

test('a score outlives new words in its list, and follows a mended one', async () => {
  const home = await homeWith(['libary', 'cat'])
  await sit(home, { libary: 'library' })
  const list = await home.ask.wordList('week')
  await home.ask.saveWordList({
    ...list,
    words: [{ word: 'library', id: 'libary' }, { word: 'dog' }],
  })
  expect(await testsOf(home)).toMatchObject([{ right: 2, size: 2 }])
})

test('a pupil’s page has the scores, the words still missed and the commonest slips', async () => {
  const home = await homeWith([...WORDS, 'until'])
  await sit(home, { rabbit: 'rabit', until: 'untill', February: 'february', their: 'there' })
  await home.ask.deleteWordList('week')
  const report = await home.ask.pupilReport((await home.ask.snapshot()).settings.playerId)
  expect(report).toMatchObject({
    counts: { 'right-so-far': 2, shaky: 4 },
    tests: [{ right: 2, size: 6 }],
    slips: [
      { kind: 'double', count: 2 },
      { kind: 'homophone', count: 1 },
      { kind: 'capital', examples: [{ typed: 'february', word: 'February' }] },
    ],
  })
  expect(report.missed.map(({ word }) => word).sort()).toEqual([
    'February',
    'rabbit',
    'their',
    'until',
  ])
})

test('an open test goes out in the class file, and its score comes back in the results', async () => {
  const [teacher, computer] = [await homeWith(), openHome({ seed: 2 })]
  const playerId = await teacher.addPlayer('Ann')
  await teacher.ask.saveWeek({ lists: ['week'], tests: ['week'] })
  const { lists } = await computer.ask.openClassFile(classFile(teacher))
  expect(lists).toMatchObject([{ id: 'week', isTestOpen: true }])
  await computer.ask.changeSettings({ playerId })
  await sit(computer, { rabbit: 'rabit' }, 2)
  await teacher.ask.openResults([resultsFile(computer)])
  expect(await testsOf(teacher)).toMatchObject([{ notes: ['2 of 5 answered'] }])
  await sit(computer, { rabbit: 'rabit' })
  await teacher.ask.openResults([resultsFile(computer)])
  expect(await testsOf(teacher)).toMatchObject([{ right: 4, notes: ['left and taken up again'] }])
})

test('a list that is too long for a test says so', async () => {
  const home = await homeWith(Array.from({ length: 201 }, (_, at) => `word ${at}`))
  expect((await home.refused.startRound(TEST)).code).toBe('long-test')
})
