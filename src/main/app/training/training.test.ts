import { expect, test } from 'vitest'
import { ENGLISH } from '#catalogue/english'
import { HABITS, SHEET_LEVELS } from '#contract/training'
import { seededRandom } from '../../engine/core/random'
import { barredIn } from '../../languages/barred'
import { WORD_LANGUAGES } from '../../languages/packs'
import { openHome } from '../../testing/home'
import { openSample } from '../../testing/saved'
import { sourcesFor } from './puzzles'
import { atRandom, offhand, solve, workOf } from './testing/solvers'

const DAY_MS = 86_400_000
const NUMBERS = { mode: 'guess-number', level: 'intermediate' }

/** Gives the first of a player's answers that is taken, to each puzzle of so many sets. */
async function playSets(home, player, sets, focus = undefined) {
  const played = []
  for (let set = 0; set < sets; set++) {
    const puzzles = await home.ask.startTraining(focus)
    expect(puzzles).toHaveLength(8)
    for (const [at, puzzle] of puzzles.entries()) {
      let result
      for (const text of await player(puzzle)) {
        if (!result?.ok) result = await home.send('answerTraining', [at, text])
      }
      played.push({ ...puzzle, ...result.value })
    }
  }
  return played
}

const shareRight = (played) => played.filter(({ right }) => right).length / played.length
const meanSteps = (played) => played.reduce((sum, { steps }) => sum + steps, 0) / played.length

/** Works each puzzle out, but may slip at each thing that has to be kept in mind. */
function slipping(percent) {
  const random = seededRandom(percent)
  return (puzzle) =>
    random(1000) < 1000 * (1 - percent / 100) ** workOf(puzzle) ? solve(puzzle) : offhand(puzzle)
}

test('no two kinds of puzzle share an id, and every habit has a drill', () => {
  const kinds = sourcesFor(false).map(({ kind }) => kind)
  expect(new Set(kinds.map(({ id }) => id)).size).toBe(kinds.length)
  expect(new Set(kinds.flatMap(({ drills = [] }) => drills))).toEqual(new Set(HABITS))
})

test.each(WORD_LANGUAGES)(
  'brute force finds just one answer in %s, and it is the right one',
  async (language) => {
    const home = openHome()
    await home.ask.changeSettings({ wordsLanguage: language })
    const onlyAnswer = async (puzzle) => {
      const answers = await solve(puzzle)
      expect(answers, JSON.stringify(puzzle)).toHaveLength(1)
      return answers
    }
    const played = []
    for (const focus of [
      'hangman',
      'five-letters',
      ...(language === 'en' ? ['vowels', undefined] : []),
    ])
      played.push(...(await playSets(home, onlyAnswer, 1, focus)))
    await home.ask.changeSettings({ beginner: true })
    played.push(...(await playSets(home, onlyAnswer, 1)))
    expect(played.filter(({ right }) => !right)).toEqual([])
    expect(played.filter(({ steps, reasoning }) => steps !== reasoning.length)).toEqual([])

    const shown = played.flatMap(
      ({ reasoning }) => JSON.stringify(reasoning).match(/(?<=“)\p{L}+/gu) ?? [],
    )
    expect(shown.length).toBeGreaterThan(3)
    expect(shown.filter((word) => barredIn(language).mayBe([...word]))).toEqual([])
  },
)

test.each([false, true])(
  'not looking gets under a quarter right (beginner: %s)',
  async (beginner) => {
    const home = openHome()
    await home.ask.changeSettings({ beginner })
    const random = seededRandom(1)
    for (const player of [offhand, (puzzle) => atRandom(puzzle, random)]) {
      const played = await playSets(home, player, 6)
      expect(played.filter(({ right }) => right === undefined)).toEqual([])
      expect(shareRight(played)).toBeLessThan(0.25)
    }
  },
)

test('careful players of any strength get about three in four, at levels of their own', async () => {
  const levels = []
  for (const percent of [4, 9]) {
    const home = openHome()
    const played = (await playSets(home, slipping(percent), 14)).slice(16)
    expect(Math.abs(shareRight(played) - 0.75)).toBeLessThan(0.08)
    levels.push(meanSteps(played))
  }
  expect(levels[0] - levels[1]).toBeGreaterThan(1)
})

test('only the first answer counts, and the rating outlasts a restart and is each player’s own', async () => {
  const home = openHome()
  const [puzzle] = await home.ask.startTraining('crack-safe')
  const wrong = await home.ask.answerTraining(0, offhand(puzzle)[0])
  expect(wrong).toMatchObject({ right: false, flaw: expect.stringContaining('row') })
  expect(await home.ask.answerTraining(0, wrong.answer)).toMatchObject({
    right: true,
    rating: wrong.rating,
  })
  await playSets(home, solve, 1)
  const view = await home.ask.training()
  expect([view.solved, view.ratings.length, view.week.at(-1).solved]).toEqual([8, 9, 8])
  expect(view.ratings.at(-1)).toBeGreaterThan(wrong.rating)
  await home.restart()
  expect(await home.ask.training()).toEqual(view)

  await home.ask.startTraining()
  await home.ask.changeSettings({ playerId: await home.addPlayer('Bo') })
  expect(await home.ask.training()).toMatchObject({ solved: 0, ratings: [] })
  expect((await home.refused.answerTraining(0, '1')).code).toBe('no-puzzle')
})

test('puzzles about the middle stop after three right answers', async () => {
  const home = openHome()
  await playSets(home, solve, 1, 'edge')
  const questions = (await home.ask.startTraining('guess-number')).map(({ question }) => question)
  expect(questions).not.toContain(ENGLISH['puzzle.middle'])
})

test('a slip of the finger is refused and costs nothing, and the blanks alone are an answer', async () => {
  const home = openHome()
  const [puzzle] = await home.ask.startTraining('category')
  const [word] = await solve(puzzle)
  const codes = []
  for (const text of ['', 'ж', `${word}s`])
    codes.push((await home.refused.answerTraining(0, text)).code)
  expect(codes).toEqual(['empty', 'other-alphabet', 'wrong-length'])
  expect((await home.refused.answerTraining(8, word)).code).toBe('no-puzzle')
  expect((await home.ask.training()).ratings).toEqual([])
  const blanks = [...word].filter((_, at) => !puzzle.position.tiles[at].glyph).join('')
  expect((await home.ask.answerTraining(0, blanks)).right).toBe(true)
  expect((await home.refused.startTraining('spell')).code).toBe('no-puzzle')
})

test('a puzzle shows nothing of its answer, and the round in play stays as it is', async () => {
  const home = openHome()
  const round = await home.ask.startRound(NUMBERS)
  const puzzles = await home.ask.startTraining('category')
  for (const puzzle of puzzles)
    expect(JSON.stringify(puzzle.position.tiles)).not.toContain((await solve(puzzle))[0])
  expect(Object.keys(puzzles[0])).toEqual(['mode', 'own', 'question', 'position', 'steps'])
  expect((await home.ask.snapshot()).round.id).toBe(round.id)
})

async function answerOwn(home, answer) {
  const puzzles = await home.ask.startTraining()
  return home.ask.answerTraining(
    puzzles.findIndex(({ own }) => own),
    answer,
  )
}

test('a mistake comes back soon if it is made again, and ever later once it is not', async () => {
  const home = openHome()
  await home.ask.startRound({ ...NUMBERS, secret: 51 })
  await home.play(50, 52, 99, 51)
  const due = async (afterMs = 0) => (await home.pass(afterMs), (await home.ask.training()).due)
  expect(await due()).toBe(1)
  expect((await answerOwn(home, '99')).right).toBe(false)
  expect([await due(), await due(11 * 60_000)]).toEqual([0, 1])

  const gaps = []
  for (let time = 0; time < 4; time++) {
    expect((await answerOwn(home, '51')).right).toBe(true)
    await home.restart()
    let days = 0
    while ((await due(DAY_MS)) === 0) days++
    gaps.push(days)
  }
  expect(gaps).toEqual(gaps.toSorted((a, b) => a - b))
  expect(gaps.at(-1)).toBeGreaterThan(7)
})

test('a mistake with no one answer makes no puzzle', async () => {
  const home = openHome()
  await home.ask.startRound({ ...NUMBERS, secret: 51 })
  await home.play(1, 2, 3, 51)
  await home.ask.startRound({ mode: 'hangman', word: 'elephant' })
  await home.play('q', 'z', 'elephant')
  expect((await home.ask.training()).due).toBe(0)
})

test('a set takes only one mistake from a round, which would give the others away', async () => {
  const home = openHome()
  const words = [{ word: 'elephant', picture: 'elephant' }]
  await home.ask.saveWordList({ id: 'zoo', name: 'Zoo', language: 'en', words })
  await home.ask.startRound({ mode: 'hangman', list: 'zoo', pictures: true })
  await home.play('e', 'l', 'p', 'h', 'q', 'z', 'elephant')
  expect((await home.ask.training()).due).toBe(2)
  const own = (await home.ask.startTraining()).filter(({ own }) => own)
  expect(await Promise.all(own.map(solve))).toEqual([['elephant']])
  expect(JSON.stringify(own)).not.toMatch(/elephant/i)
})

test.each([1, 2])('what release %i stored is trained on', async (version) => {
  const home = openSample(version)
  await home.ask.changeSettings({ playerId: 'first' })
  const before = await home.ask.training()
  expect(before.watched).toBe(true)
  for (const habit of ['edge', 'ruled-out', 'rare-letters', 'category'])
    expect(await home.ask.startTraining(habit)).toHaveLength(8)
  expect(shareRight(await playSets(home, solve, 1))).toBe(1)
  expect((await home.ask.training()).solved).toBe(before.solved + 8)
})

test('a page has six puzzles with their key, harder at each level, and leaves the set alone', async () => {
  const home = openHome()
  const [inHand] = await home.ask.startTraining()
  const levels = []
  for (const level of SHEET_LEVELS) {
    const page = await home.ask.puzzleSheet(level)
    const solved = (await Promise.all(page.map(solve))).flat().map((text) => text.toLowerCase())
    expect([page.length, solved]).toEqual([6, page.map(({ answer }) => answer)])
    levels.push(meanSteps(page))
  }
  expect(levels).toEqual(levels.toSorted())
  expect((await home.ask.answerTraining(0, (await solve(inHand))[0])).right).toBe(true)
})
