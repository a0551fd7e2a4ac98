import { expect, test } from 'vitest'
import { letterAt, letterIndex, lettersOutside } from './letters'
import { learnSpelling, WORD_END } from './spelling-model'
import { spellingOdds } from './spelling-odds'

const model = learnSpelling(['sing', 'ring', 'king', 'bring', 'rang', 'sink', 'quit', 'quick'])

function chanceOf(word: string): number {
  let context = model.start
  let chance = 1
  for (const symbol of [...[...word].map((letter) => letterIndex(letter)), WORD_END]) {
    const cell = model.row(context) + symbol
    chance *= model.chances[cell] ?? 0
    context = model.next[cell] ?? 0
  }
  return chance
}

test('the chances in every context add up to one', () => {
  for (const context of model.scratch.keys()) {
    const row = model.row(context)
    const chances = model.chances.subarray(row, row + WORD_END + 1)
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 4)
    expect(Math.min(...chances)).toBeGreaterThan(0)
  }
})

test('agrees with adding up every spelling that fits', () => {
  const asked = [...'rine'].reduce((set, letter) => set | (1 << letterIndex(letter)), 0)
  const chances = lettersOutside(asked).map((letter) => chanceOf(`rin${letterAt(letter)}`))
  const total = chances.reduce((sum, chance) => sum + chance)
  const { fit, hits } = spellingOdds(model, ['r', 'i', 'n', null], asked)
  expect(fit / total).toBeCloseTo(1, 2)
  expect(hits[letterIndex('g')]).toBeCloseTo(chanceOf('ring') / total, 2)
  expect(hits[letterIndex('e')]).toBe(0)
})
