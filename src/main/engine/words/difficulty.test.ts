import { expect, test } from 'vitest'
import { CATEGORY_IDS, DIFFICULTIES } from '#contract/words'
import { BUILT_IN_WORDS } from '../../languages/built-in'
import { seededRandom } from '../random'
import { chooseWord, climb, TOP_RUNG } from './difficulty'

function draw(words, count, { difficulty, rung = 0, lastPass = new Map() }) {
  const random = seededRandom(3)
  return Array.from({ length: count }, () => {
    const { entry, pass } = chooseWord(words, { difficulty, rung, lastPass, random })
    lastPass.set(entry.word, pass)
    return entry
  })
}

const SIXTY = BUILT_IN_WORDS.slice(0, 60)

test.each(DIFFICULTIES)('on %s, no word comes again until the pool is used up', (difficulty) => {
  const size = difficulty === 'rising' ? 60 : 20
  const dealt = draw(SIXTY, 2 * size, { difficulty })
  expect([new Set(dealt.slice(0, size)).size, new Set(dealt.slice(size)).size]).toEqual([
    size,
    size,
  ])
})

test('a word that other pools have left behind is not dealt again and again', () => {
  const lastPass = new Map(SIXTY.slice(1).map(({ word }) => [word, 5]))
  const [first, ...nextPass] = draw(SIXTY, 61, { difficulty: 'rising', lastPass })
  expect([first, new Set(nextPass).size]).toEqual([SIXTY[0], 60])
})

test.each([
  ['difficulty', ['easy', 'medium', 'hard'].map((difficulty) => ({ difficulty }))],
  ['rung', [0, 5, TOP_RUNG].map((rung) => ({ difficulty: 'rising', rung }))],
])('words grow longer and rarer with the %s', (_, steps) => {
  const samples = steps.map((step) => draw(BUILT_IN_WORDS, 40, step))
  for (const measure of [(entry) => entry.word.length, (entry) => entry.rarity]) {
    const [low, middle, high] = samples.map((all) =>
      all.reduce((sum, each) => sum + measure(each), 0),
    )
    expect(low).toBeLessThan(middle)
    expect(middle).toBeLessThan(high)
  }
})

test('every category has words at every difficulty', () => {
  for (const id of CATEGORY_IDS) {
    const words = BUILT_IN_WORDS.filter(({ category }) => category === id)
    for (const difficulty of DIFFICULTIES)
      expect(new Set(draw(words, 10, { difficulty })).size).toBe(10)
  }
})

test('a win climbs and a loss descends, within the ladder', () => {
  expect([climb(3, true), climb(3, false), climb(0, false), climb(TOP_RUNG, true)]).toEqual([
    4,
    2,
    0,
    TOP_RUNG,
  ])
})
