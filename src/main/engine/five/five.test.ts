import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MARKS } from '#contract/marks'
import { barredIn } from '../../languages/barred'
import { loadFiveLetterWords } from '../../languages/dictionary/five-letters'
import { DICTIONARY_LANGUAGES } from '../../languages/dictionary/languages'
import { marksFor } from '../deduction/marks'
import { keysOf } from '../words/alphabet/spelling'
import { answerOf, dictionaryOf } from './dictionary'
import { canBeTrue, slipsOf } from './rows'
import { averageOf, spreadOver } from './self-play'
import { nextQuestion } from './solver'
import { mostInformation } from './testing/most-information'
import { fits, marksOf } from './testing/players'

const word = fc.stringMatching(/^[abc]{5}$/)
const everyWordOf = (letters) =>
  [0, 1, 2, 3].reduce((words) => words.flatMap((start) => letters.map((l) => start + l)), letters)

test('a word has no slip just if it would have got the same marks', () => {
  const property = fc.property(word, word, word, (guess, secret, other) => {
    const rows = [{ guess, marks: marksFor(guess, secret) }]
    expect(rows[0].marks).toEqual(marksOf(guess, secret))
    expect(slipsOf(rows, other).length === 0).toBe(fits(other, rows))
  })
  fc.assert(property, { numRuns: 3000, seed: 1 })
})

test('marks can be true just if some five letters would get them', () => {
  const all = everyWordOf([...'abcz'])
  const marks = fc.array(fc.constantFrom(...MARKS), { minLength: 5, maxLength: 5 })
  const rows = fc.array(fc.record({ guess: word, marks }), { minLength: 1, maxLength: 2 })
  const gets = (secret) => (row) =>
    answerOf(row) === answerOf({ ...row, marks: marksOf(row.guess, secret) })
  const property = fc.property(rows, (given) => {
    expect(canBeTrue(given)).toBe(all.some((secret) => given.every(gets(secret))))
  })
  fc.assert(property, { numRuns: 120, seed: 2 })
})

describe.each(DICTIONARY_LANGUAGES)('in %s', async (language) => {
  const words = await loadFiveLetterWords(language)
  const dictionary = dictionaryOf(words)
  const ask = (rows) => keysOf(nextQuestion(dictionary, rows).word ?? '', language) || undefined

  test('the packed words are marked as the written ones are', () => {
    const number = fc.nat(words.words.length - 1)
    const property = fc.property(number, number, (a, b) => {
      const guess = words.words[a]
      const marks = marksOf(guess, words.words[b])
      expect(dictionary.answer(a, b)).toBe(answerOf({ guess, marks }))
    })
    fc.assert(property, { numRuns: 1500, seed: 3 })
  })

  test('the computer finds every secret within six showable tries, and beats most information', () => {
    const asked = []
    const spread = spreadOver(words.secrets, (rows) => asked[asked.push(ask(rows)) - 1])
    expect(asked.filter((guess) => !words.showable.has(guess))).toEqual([])
    expect(spread, 'npm run five-strategies').toEqual(words.strategy.spread)
    expect(spread[0]).toBe(0)
    expect(spread.length - 1).toBeLessThanOrEqual(6)
    expect(averageOf(spread)).toBeLessThan(3.5)
    const yardstick = spreadOver(words.secrets, mostInformation(dictionary))
    expect(averageOf(spread)).toBeLessThan(averageOf(yardstick))
  })

  test('it finds rare words too, and names one only when nothing else can tell', () => {
    const step = Math.floor(words.words.length / 25)
    for (const secret of words.words.filter((_, at) => at % step === 1)) {
      const rows = []
      for (let guess = ask(rows); guess !== secret; guess = ask(rows)) {
        if (guess === undefined && words.withheld.has(secret)) break
        expect(words.showable.has(guess), `${guess} for ${secret}`).toBe(true)
        rows.push({ guess, marks: marksOf(guess, secret) })
        expect(rows.length, secret).toBeLessThan(9)
      }
    }
  })

  test('no language bars its first try', () => {
    for (const screens of DICTIONARY_LANGUAGES)
      expect(barredIn(screens).mayBe([...words.strategy.first]), screens).toBe(false)
  })
})
