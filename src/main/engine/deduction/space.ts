/**
 * A game of deduction, in numbers. Guesses count from 0, and the first of them are the secrets, the
 * likeliest first. Answers count from 0 too, and there are at most 256.
 */
export interface Space {
  secrets: number
  guesses: number
  answers: number
  /** The answer to a guess that is the secret. */
  found: number
  answer(guess: number, secret: number): number
  /** How likely each secret is. Whole numbers keep ties exact. All are 1 if it is left out. */
  weights?: Uint32Array
  /** About how many times smaller a good guess leaves a large pile. Only estimates use it. */
  shrink: number
  /** The guesses worth comparing, such as one of each set that symmetry makes alike. */
  choices?(position: Position): Pile
}

/** Secrets or guesses, in rising order. */
export type Pile = Uint16Array

export interface Position {
  /** The secrets that still fit. */
  pile: Pile
  /** The guesses that led here. */
  asked: readonly number[]
}

export function countTo(size: number): Pile {
  return new Uint16Array(size).map((_, at) => at)
}

export function opening(space: Space): Position {
  return { pile: countTo(space.secrets), asked: [] }
}

export function after(space: Space, from: Position, guess: number, answer: number): Position {
  return {
    pile: from.pile.filter((secret) => space.answer(guess, secret) === answer),
    asked: [...from.asked, guess],
  }
}

/** The pile that each answer to a guess would leave, in the order of the answers. */
export function split(space: Space, pile: Pile, guess: number): Map<number, Pile> {
  const parts: number[][] = []
  for (const secret of pile) (parts[space.answer(guess, secret)] ??= []).push(secret)
  const byAnswer = new Map<number, Pile>()
  parts.forEach((part, answer) => byAnswer.set(answer, new Uint16Array(part)))
  return byAnswer
}

export function weightOf({ weights }: Space, pile: Pile): number {
  return weights ? pile.reduce((total, secret) => total + (weights[secret] ?? 0), 0) : pile.length
}

export function choicesAt(space: Space, position: Position): Pile {
  return space.choices?.(position) ?? countTo(space.guesses)
}

/** At most `size` of a pile, evenly spread. */
export function thinned(pile: Pile, size: number): Pile {
  if (pile.length <= size) return pile
  // The golden ratio falls in step with no pattern in the numbering, as a fixed stride would.
  const stride = pile.length / size
  return countTo(size).map((at) => pile[Math.floor((at + ((at * 0.618034) % 1)) * stride)] ?? 0)
}
