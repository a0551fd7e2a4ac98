import { expect, test } from 'vitest'
import { CATEGORY_IDS, DIFFICULTIES } from '#contract/words'
import { loadPack } from '../../languages/packs'
import { seededRandom } from '../core/random'
import { chooseWord } from './difficulty'

const { words: ENGLISH } = await loadPack('en')
const SIXTY = ENGLISH.slice(0, 60)

function draw(words, count, { passes = new Map(), aim = 800, ...choice }) {
  const random = seededRandom(3)
  const lastPass = (word) => passes.get(word) ?? 0
  return Array.from({ length: count }, () => {
    const { entry, pass } = chooseWord(words, { ...choice, aim, lastPass, random })
    passes.set(entry.word, pass)
    return entry
  })
}

test.each(DIFFICULTIES)('on %s, no word comes again until the pool is used up', (difficulty) => {
  const size = difficulty === 'rising' ? 60 : 20
  const dealt = draw(SIXTY, 2 * size, { difficulty })
  expect([new Set(dealt.slice(0, size)).size, new Set(dealt.slice(size)).size]).toEqual([
    size,
    size,
  ])
})

test('a word that other pools have left behind is not dealt again and again', () => {
  const passes = new Map(SIXTY.slice(1).map(({ word }) => [word, 5]))
  const [first, ...nextPass] = draw(SIXTY, 61, { difficulty: 'rising', passes })
  expect([first, new Set(nextPass).size]).toEqual([SIXTY[0], 60])
})

test('Rising deals rarer words to stronger players, and long ones among them', () => {
  const samples = [800, 1200, 1600].map((aim) => draw(ENGLISH, 200, { difficulty: 'rising', aim }))
  const [low, middle, high] = samples.map((all) => all.reduce((sum, each) => sum + each.rarity, 0))
  expect(low).toBeLessThan(middle)
  expect(middle).toBeLessThan(high)
  expect(samples[2].filter(({ word }) => word.length >= 8).length).toBeGreaterThanOrEqual(200 / 4)
})

test('every category has words at every difficulty, and so has a single word', () => {
  for (const difficulty of DIFFICULTIES) {
    expect(draw(SIXTY.slice(0, 1), 1, { difficulty })).toEqual([SIXTY[0]])
    for (const id of CATEGORY_IDS) {
      const words = ENGLISH.filter(({ category }) => category === id)
      expect(new Set(draw(words, 10, { difficulty })).size).toBe(10)
    }
  }
})
