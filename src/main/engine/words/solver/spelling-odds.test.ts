import { expect, test } from 'vitest'
import { letterAt, letterIndex, lettersOutside, noLetters, withLetter } from './letters'
import { spellingOdds } from './spelling-odds'
import { lexiconOf } from './testing/lexicons'

const model = lexiconOf([
  'sing',
  'ring',
  'king',
  'bring',
  'rang',
  'sink',
  'quit',
  'quick',
]).spelling()
const { letters, wordEnd } = model

function chanceOf(word: string): number {
  let context = model.start
  let chance = 1
  for (const symbol of [...[...word].map((letter) => letterIndex(letters, letter)), wordEnd]) {
    const cell = model.row(context) + symbol
    chance *= model.chances[cell] ?? 0
    context = model.next[cell] ?? 0
  }
  return chance
}

test('the chances in every context add up to one', () => {
  for (const context of model.scratch.keys()) {
    const row = model.row(context)
    const chances = model.chances.subarray(row, row + wordEnd + 1)
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 4)
    expect(Math.min(...chances)).toBeGreaterThan(0)
  }
})

test('agrees with adding up every spelling that fits', () => {
  const asked = [...'rine'].reduce(
    (set, letter) => withLetter(set, letterIndex(letters, letter)),
    noLetters(letters),
  )
  const chances = lettersOutside(letters, asked).map((letter) =>
    chanceOf(`rin${letterAt(letters, letter)}`),
  )
  const total = chances.reduce((sum, chance) => sum + chance)
  const { fit, hits } = spellingOdds(model, ['r', 'i', 'n', null], asked)
  expect(fit / total).toBeCloseTo(1, 2)
  expect(hits[letterIndex(letters, 'g')]).toBeCloseTo(chanceOf('ring') / total, 2)
  expect(hits[letterIndex(letters, 'e')]).toBe(0)
})
