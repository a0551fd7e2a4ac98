import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { inEnglish } from '../../../../testing/results'
import * as coach from './coach'
import type { PlayedNumber } from './coach'

function game(max: number, secret: number, guesses: number[], lives?: number): PlayedNumber {
  return { span: { min: 1, max }, secret, guesses, lives: lives ?? null }
}

const anyGame = fc.constantFrom(1, 3, 10, 100, 1000, 2 ** 32 - 1).chain((max) => {
  const number = fc.integer({ min: 1, max })
  return fc
    .tuple(number, fc.array(number, { maxLength: 8 }), fc.option(fc.integer({ min: 1, max: 10 })))
    .map(([secret, tries, lives]) => {
      const guesses = [...tries.filter((guess) => guess !== secret), secret]
      return game(max, secret, guesses.slice(0, lives ?? undefined), lives ?? undefined)
    })
})

const reviewNumber = (...args) => inEnglish(coach.reviewNumber(...args))
const regradeNumber = (...args) => inEnglish(coach.regradeNumber(...args))

describe('reviewNumber', () => {
  it('steps through what was possible', () => {
    expect(reviewNumber(game(100, 60, [50, 95, 60])).steps).toMatchObject([
      { before: { min: 1, max: 100 }, after: { min: 51, max: 100 }, best: 50, mistake: false },
      { before: { min: 51, max: 100 }, after: { min: 51, max: 94 }, best: 75, mistake: true },
      { before: { min: 51, max: 94 }, after: { min: 60, max: 60 }, best: 72 },
    ])
  })

  it.each([10, 100, 2 ** 32 - 1])('calls a first hit at the edge of %i lucky', (max) => {
    const review = reviewNumber(game(max, max, [max]))
    expect(review.skill).toBeLessThan(10)
    expect(review.luck).toBeGreaterThan(90)
    expect(review.steps).toMatchObject([{ skill: review.skill, luck: review.luck }])
  })

  it('calls a perfect round that went the distance skilful and unlucky', () => {
    const review = reviewNumber(game(100, 100, [50, 75, 88, 94, 97, 99, 100]))
    expect(review.skill).toBe(100)
    expect(review.luck).toBeLessThan(30)
  })

  it('calls a round that ended early lucky, though most of its steps were not', () => {
    expect(reviewNumber(game(1000, 125, [500, 250, 125])).luck).toBeGreaterThan(95)
  })

  it('gives a ruled-out guess no skill, and says why', () => {
    const step = reviewNumber(game(9000, 8000, [4500, 1200, 8000])).steps[1]
    expect(step).toMatchObject({ skill: 0, luck: 50, mistake: true, after: step?.before })
    expect(step?.advice).toContain('higher than 1,200')
  })

  it('leaves forced moves out of the overall skill, unless they were missed', () => {
    const review = reviewNumber(game(3, 3, [1, 2, 3]))
    expect(review.steps.map(({ skill }) => skill)).toEqual([5, 100, 100])
    expect(review.skill).toBe(5)
    expect(reviewNumber(game(3, 3, [2, 1, 3])).skill).toBe(50)
  })

  it('teaches halving when few lives make most guesses tie, and says so', () => {
    const review = reviewNumber(game(1000, 700, [20, 510, 755, 632], 4))
    expect(review.steps[0]?.mistake).toBe(true)
    expect(review.notes).toEqual([expect.stringContaining('same chance')])
  })

  it('points out a guess that gave up a sure win', () => {
    expect(regradeNumber(game(100, 90, [50], 7), 0, 30).advice).toContain('sure of winning')
  })

  it('never calls a loss lucky', () => {
    expect(reviewNumber(game(1000, 3, [20, 10, 5, 2], 4)).luck).toBe(50)
  })

  it('says no sentence twice in 32 perfect guesses', () => {
    const guesses = Array.from({ length: 32 }, (_, step) => 2 ** (31 - step))
    const { steps } = reviewNumber(game(2 ** 32 - 1, 1, guesses))
    expect(new Set(steps.map(({ advice }) => advice)).size).toBe(32)
  })

  it('says so when a round offered no choice', () => {
    const review = reviewNumber(game(1000, 3, [7], 1))
    expect(review).toMatchObject({ graded: false, skill: 100, luck: 50 })
    expect(review.notes).toEqual([expect.stringContaining('down to luck')])
  })

  it('grades from 0 to 100, in one sentence that keeps the best guess back', () => {
    fc.assert(
      fc.property(anyGame, (played) => {
        const review = reviewNumber(played)
        const grades = [review, ...review.steps].flatMap(({ skill, luck }) => [skill, luck])
        expect(grades.every((n) => Number.isInteger(n) && n >= 0 && n <= 100)).toBe(true)
        for (const { advice } of review.steps) expect(advice).toMatch(/^[^.!]+[.!]$/)
        for (const { advice, best } of review.steps.filter(({ mistake }) => mistake)) {
          expect(advice.replaceAll(',', '').match(/\d+/g) ?? []).not.toContain(String(best))
        }
      }),
      { seed: 4, numRuns: 500 },
    )
  })
})

describe('regradeNumber', () => {
  it('repeats the review for the same guess, and gives the best one full skill', () => {
    fc.assert(
      fc.property(anyGame, (played) => {
        reviewNumber(played).steps.forEach((step, index) => {
          expect(regradeNumber(played, index, step.guess)).toEqual(step)
          expect(regradeNumber(played, index, step.best).skill).toBe(100)
        })
      }),
      { seed: 5, numRuns: 200 },
    )
  })

  it('refuses a step that was not played', () => {
    expect(() => regradeNumber(game(10, 5, [5]), 1, 3)).toThrow(RangeError)
  })
})
