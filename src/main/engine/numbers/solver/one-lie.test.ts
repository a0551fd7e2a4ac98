import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Span } from '#contract/review'
import type { Answered } from './halving'
import { guessDespiteLie, stillPossible } from './one-lie'

const ANSWERS = ['higher', 'lower'] as const

interface Suspect {
  number: number
  lies: number
}

function everyNumber({ min, max }: Span, lies = 0): Suspect[] {
  return Array.from({ length: max - min + 1 }, (_, i) => ({ number: min + i, lies }))
}

/** The rules, applied to one number at a time. */
function hear(suspects: Suspect[], { guess, answer }: Answered): Suspect[] {
  return suspects
    .map(({ number, lies }) => {
      const truth = number > guess ? 'higher' : 'lower'
      return { number, lies: truth === answer ? lies : lies + 1 }
    })
    .filter(({ number, lies }) => number !== guess && lies < 2)
}

const solved = new Map<string, number>()

/** Plain minimax over every guess, also one between two suspects that cannot hit. */
function fewestGuesses(suspects: Suspect[]): number {
  if (suspects.length === 0) return 0
  const key = suspects.map(({ lies }) => lies).join('')
  if (!solved.has(key)) {
    // An answer that changes nothing leads back here, and never helps.
    solved.set(key, Infinity)
    const guesses = suspects.flatMap(({ number }, i) => {
      const next = suspects[i + 1]
      return next ? [number, (number + next.number) / 2] : [number]
    })
    solved.set(key, Math.min(...guesses.map((guess) => worstCaseOf(guess, suspects))))
  }
  return solved.get(key) ?? Infinity
}

function worstCaseOf(guess: number, suspects: Suspect[]): number {
  return 1 + Math.max(...ANSWERS.map((answer) => fewestGuesses(hear(suspects, { guess, answer }))))
}

/** Plays every secret with a lie at every place, and with none. */
function longestGame(span: Span): number {
  const asked = new Map<string, number>()
  const play = (secret: number, lieAt: number): number => {
    const answers: Answered[] = []
    for (let path = ''; ;) {
      const guess = asked.get(path) ?? guessDespiteLie(span, answers)
      asked.set(path, guess)
      if (guess === secret) return answers.length + 1
      const answer = secret > guess === (answers.length !== lieAt) ? 'higher' : 'lower'
      answers.push({ guess, answer })
      path += answer
    }
  }
  return Math.max(
    ...everyNumber(span).flatMap(({ number }) =>
      // The last place is the hit itself, which makes that game the honest one.
      Array.from({ length: play(number, Infinity) }, (_, lieAt) => play(number, lieAt)),
    ),
  )
}

const SMALL = { min: 5, max: 28 }
const anyAnswers = fc.array(
  fc.record({ guess: fc.integer({ min: 3, max: 30 }), answer: fc.constantFrom(...ANSWERS) }),
  { maxLength: 6 },
)

describe('stillPossible', () => {
  it('gives ascending runs with the lies that each implies', () => {
    expect(stillPossible({ min: 1, max: 10 }, [{ guess: 4, answer: 'higher' }])).toEqual([
      { min: 1, max: 3, lies: 1 },
      { min: 5, max: 10, lies: 0 },
    ])
  })

  it('agrees with checking every number', () => {
    fc.assert(
      fc.property(anyAnswers, (answers) => {
        const listed = stillPossible(SMALL, answers).flatMap((run) => everyNumber(run, run.lies))
        expect(listed).toEqual(answers.reduce(hear, everyNumber(SMALL)))
      }),
      { seed: 2, numRuns: 500 },
    )
  })
})

describe('guessDespiteLie', () => {
  it.each([
    [10, 6],
    [31, 8],
    [100, 10],
    [1000, 14],
  ])('finds any of %i numbers in %i guesses, wherever the lie is', (size, worst) => {
    expect(longestGame({ min: 1, max: size })).toBe(worst)
  })

  it.each([
    [423, 12],
    [767, 13],
  ])('leaves no guess to spare: %i numbers still take only %i', (size, worst) => {
    expect(longestGame({ min: 1, max: size })).toBe(worst)
  })

  it('matches minimax at every size up to 30, at the top of the widest span', () => {
    for (let size = 1; size <= 30; size++) {
      const span = { min: 2 ** 32 - size, max: 2 ** 32 - 1 }
      expect(longestGame(span)).toBe(fewestGuesses(everyNumber(span)))
    }
  })

  it('picks an optimal number that still fits after any answers', () => {
    fc.assert(
      fc.property(anyAnswers, (answers) => {
        const suspects = answers.reduce(hear, everyNumber(SMALL))
        fc.pre(suspects.length > 0)
        const guess = guessDespiteLie(SMALL, answers)
        expect(suspects.map(({ number }) => number)).toContain(guess)
        expect(worstCaseOf(guess, suspects)).toBe(fewestGuesses(suspects))
      }),
      { seed: 3, numRuns: 500 },
    )
  })

  it('catches a second lie once nothing fits, whatever is answered', () => {
    const span = { min: 1, max: 31 }
    const deny = (answers: Answered[]): void => {
      expect(answers.length).toBeLessThanOrEqual(8)
      if (stillPossible(span, answers).length === 0) {
        expect(answers.reduce(hear, everyNumber(span))).toEqual([])
        expect(() => guessDespiteLie(span, answers)).toThrow(RangeError)
        return
      }
      const guess = guessDespiteLie(span, answers)
      for (const answer of ANSWERS) deny([...answers, { guess, answer }])
    }
    deny([])
  })
})
