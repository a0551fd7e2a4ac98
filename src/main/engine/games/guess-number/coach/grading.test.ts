import { describe, expect, it } from 'vitest'
import { guessesSaved, skillOf } from './grading'
import { middleOf } from '../../../numbers/solver/halving'

const LARGEST = 70
const upTo = (max: number) => Array.from({ length: max }, (_, i) => i + 1)

/** By trying every guess: the fewest guesses that find each of n secrets, added up. */
const totals = [0]
const total = (size: number) => totals[size] ?? NaN
const totalWith = (size: number, guess: number) => size + total(guess - 1) + total(size - guess)
for (const size of upTo(LARGEST))
  totals.push(Math.min(...upTo(size).map((g) => totalWith(size, g))))

/** By trying every guess: the most secrets out of n that some lives can find. */
const mostWins = new Map<string, number>()
const wins = (size: number, lives: number) => mostWins.get(`${size} ${lives}`) ?? 0
const winsWith = (size: number, lives: number, guess: number) =>
  1 + wins(guess - 1, lives - 1) + wins(size - guess, lives - 1)
for (const lives of upTo(8)) {
  for (const size of upTo(LARGEST)) {
    mostWins.set(`${size} ${lives}`, Math.max(...upTo(size).map((g) => winsWith(size, lives, g))))
  }
}

describe('skillOf', () => {
  it('gives 100 to exactly the guesses that brute force finds best', () => {
    for (const size of upTo(LARGEST)) {
      const span = { min: 1, max: size }
      const best = upTo(size).filter((guess) => totalWith(size, guess) === total(size))
      expect(best).toContain(middleOf(span))
      for (const lives of [null, 2, 4, 7]) {
        expect(upTo(size).filter((guess) => skillOf({ span, lives }, guess) === 100)).toEqual(best)
      }
    }
  })

  it('never gives 100 to a guess that lowers the chance of winning', () => {
    for (const size of upTo(LARGEST)) {
      for (const lives of upTo(8)) {
        const position = { span: { min: 1, max: size }, lives }
        const costly = upTo(size).filter((g) => winsWith(size, lives, g) < wins(size, lives))
        expect(costly.filter((guess) => skillOf(position, guess) === 100)).toEqual([])
      }
    }
  })

  it('rises from the edge to the middle, the same on both sides', () => {
    const position = { span: { min: 1, max: 1000 }, lives: null }
    const skills = upTo(500).map((guess) => skillOf(position, guess))
    expect(skills).toEqual(skills.toSorted((a, b) => a - b))
    expect(skills).toEqual(upTo(500).map((guess) => skillOf(position, 1001 - guess)))
  })

  it('tells a tie from a near miss among four billion numbers', () => {
    const position = { span: { min: 0, max: 2 ** 32 - 1 }, lives: null }
    const skills = [-2, -1, 0, 1].map((offset) => skillOf(position, 2 ** 31 + offset))
    expect(skills).toEqual([99, 100, 100, 99])
  })

  it('accepts any possible number on the last life, and no other', () => {
    const position = { span: { min: 10, max: 90 }, lives: 1 }
    expect([9, 10, 50, 91].map((guess) => skillOf(position, guess))).toEqual([0, 100, 100, 0])
  })
})

describe('guessesSaved', () => {
  it('is what the guess could expect, less what its outcome needs', () => {
    const position = { span: { min: 1, max: 60 }, lives: null }
    const expected = totalWith(60, 20) / 60
    expect(guessesSaved(position, 20, 20)).toBeCloseTo(expected - 1)
    expect(guessesSaved(position, 20, 3)).toBeCloseTo(expected - 1 - total(19) / 19)
    expect(guessesSaved(position, 20, 33)).toBeCloseTo(expected - 1 - total(40) / 40)
  })

  it('averages zero over the secrets, for good guesses and bad', () => {
    for (const size of upTo(30)) {
      for (const lives of [null, 1]) {
        const position = { span: { min: 1, max: size }, lives }
        for (const guess of upTo(size + 1)) {
          const saved = upTo(size).map((secret) => guessesSaved(position, guess, secret))
          expect(saved.reduce((sum, value) => sum + value)).toBeCloseTo(0)
        }
      }
    }
  })
})
