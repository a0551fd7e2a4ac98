import { expect, test } from 'vitest'
import { refusalOf } from '../../../testing/results'
import { after, played, refused, truthAbout, tryDeal, tryMove } from '../../../testing/rounds'
import { isOver, viewOf } from '../../core/round'

const mode = 'think-number'
const [HIGHER, LOWER, CORRECT] = ['higher', 'lower', 'correct'].map((answer) => ({
  type: 'answer',
  answer,
}))
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1)

async function find(setup, secret, lieAt = -1) {
  let round = await played({ mode, ...setup })
  while (!isOver(round)) {
    const { question, guesses } = viewOf(round)
    const truth = truthAbout(secret, question)
    const lie = { higher: LOWER, lower: HIGHER, correct: CORRECT }[truth.answer]
    round = await after(round, guesses === lieAt ? lie : truth)
  }
  return viewOf(round)
}

test.each([
  ['baby', 10, 4, 29],
  ['classic', 31, 5, 129],
  ['intermediate', 100, 7, 580],
  ['advanced', 1000, 10, 8987],
])(
  '%s: each of %d numbers takes at most %d guesses, %d in all',
  async (level, size, worst, total) => {
    const views = await Promise.all(upTo(size).map((secret) => find({ level }, secret)))
    const counts = views.map((view) => view.guesses)
    expect(views.map((view) => view.secret)).toEqual(upTo(size))
    expect([Math.max(...counts), counts.reduce((a, b) => a + b)]).toEqual([worst, total])
  },
)

test.each([0, 2 ** 32 - 1])('finds %d on Nostradamus within 33 guesses', async (secret) => {
  const view = await find({ level: 'nostradamus' }, secret)
  expect(view.secret).toBe(secret)
  expect(view.guesses).toBeLessThanOrEqual(33)
})

test('an impossible answer names the bound or the answer that it contradicts', async () => {
  const atTop = await played({ mode }, HIGHER, HIGHER, HIGHER, HIGHER)
  expect((await refused(atTop, HIGHER)).message).toMatch(/higher than 31: that is the top/)
  expect((await refused(atTop, LOWER)).message).toMatch(/you said it was higher than 30/)
  const atBottom = await played({ mode }, LOWER, LOWER, LOWER, LOWER)
  expect((await refused(atBottom, LOWER)).message).toMatch(/lower than 1: that is the bottom/)
})

test('undo goes back to the question before, as far as the start', async () => {
  const start = await played({ mode })
  const undone = await after(start, HIGHER, { type: 'undo' })
  expect(viewOf(undone)).toEqual(viewOf(start))
  expect((await refused(undone, { type: 'undo' })).code).toBe('nothing-to-undo')
})

test('finds the number wherever the lie is, and shows which answer it was', async () => {
  for (const secret of upTo(31)) {
    for (let lieAt = 0; lieAt < 8; lieAt++) {
      const view = await find({ oneLie: true }, secret, lieAt)
      expect([view.secret, view.lieAt]).toEqual([
        secret,
        lieAt < view.guesses - 1 ? lieAt : undefined,
      ])
      expect(view.guesses).toBeLessThanOrEqual(8)
    }
  }
})

test('no run of answers loops, or gets two lies accepted', async () => {
  async function explore(round) {
    const { history, secret, guesses } = viewOf(round)
    expect(guesses).toBeLessThanOrEqual(8)
    if (isOver(round)) {
      const lies = history.filter((turn) => turn.answer !== truthAbout(secret, turn.guess).answer)
      return expect(lies.length).toBeLessThanOrEqual(1)
    }
    for (const move of [HIGHER, LOWER, CORRECT]) {
      const next = await tryMove(round, move)
      if (next.ok) await explore(next.value)
      else expect(next.error.message.messageId).toBe('think-number.caught')
    }
  }
  await explore(await played({ mode, oneLie: true }))
})

test('a lie is allowed with up to 1,000 numbers', async () => {
  const setup = { mode, level: 'custom', range: { min: 0, max: 1000 }, oneLie: true }
  expect(refusalOf(await tryDeal(setup)).code).toBe('too-wide')
})
