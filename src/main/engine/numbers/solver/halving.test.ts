import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Span } from '#contract/review'
import { middleOf, narrow, par, perfectShares, sizeOf, totalGuesses, winChance } from './halving'

const WIDEST = { min: 0, max: 2 ** 32 - 1 }

function guessesToFind(secret: number, span: Span): number {
  const guess = middleOf(span)
  if (guess === secret) return 1
  const answer = secret > guess ? 'higher' : 'lower'
  return 1 + guessesToFind(secret, narrow(span, { guess, answer }))
}

function guessesForEverySecret(size: number): number[] {
  return Array.from({ length: size }, (_, i) => guessesToFind(i + 1, { min: 1, max: size }))
}

describe('halving', () => {
  it.each([
    [10, 4, 29],
    [31, 5, 129],
    [100, 7, 580],
    [1000, 10, 8987],
  ])('finds any of %i numbers in %i guesses, and all of them in %i', (size, worst, total) => {
    const counts = guessesForEverySecret(size)
    expect(Math.max(...counts)).toBe(worst)
    expect(counts.reduce((sum, count) => sum + count)).toBe(total)
    expect([par(size), totalGuesses(size)]).toEqual([worst, total])
  })

  it('needs at most 33 guesses in the widest span, both ends included', () => {
    expect(par(sizeOf(WIDEST))).toBe(33)
    expect(guessesToFind(WIDEST.min, WIDEST)).toBe(32)
    expect(guessesToFind(WIDEST.max, WIDEST)).toBe(33)
    fc.assert(
      fc.property(fc.nat(2 ** 32 - 1), (secret) => guessesToFind(secret, WIDEST) <= 33),
      { seed: 1, numRuns: 1000 },
    )
  })

  it('predicts the shares and the odds that play really gives', () => {
    for (let size = 1; size <= 130; size++) {
      const counts = guessesForEverySecret(size)
      const share = (fits: (count: number) => boolean) => counts.filter(fits).length / size
      const lengths = Array.from({ length: Math.max(...counts) }, (_, i) => i + 1)
      expect(perfectShares(size)).toEqual([0, ...lengths.map((n) => share((count) => count === n))])
      for (const lives of [1, 4, 7, 10]) {
        expect(winChance(size, lives)).toBe(share((count) => count <= lives))
      }
    }
  })
})

describe('narrow', () => {
  const span = { min: 10, max: 20 }

  it('never widens a span', () => {
    expect(narrow(span, { guess: 3, answer: 'higher' })).toEqual(span)
    expect(narrow(span, { guess: 30, answer: 'lower' })).toEqual(span)
  })

  it('leaves nothing after an impossible answer', () => {
    expect(sizeOf(narrow(span, { guess: 20, answer: 'higher' }))).toBe(0)
    expect(sizeOf(narrow(span, { guess: 3, answer: 'lower' }))).toBe(0)
  })
})
