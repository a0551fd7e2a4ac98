import { opening, split, type Position, type Space } from './space'

// A strategy is stored as its guesses alone, each followed by those for its answers in order. The
// shape of the tree follows from the rules, and of two secrets the likelier is always asked.

const DIGITS = 3
const RADIX = 36

function walk(
  space: Space,
  choose: (position: Position, answers: number[]) => number,
  position = opening(space),
  answers: number[] = [],
): void {
  if (position.pile.length <= 2) return
  const guess = choose(position, answers)
  const asked = [...position.asked, guess]
  for (const [answer, pile] of split(space, position.pile, guess))
    walk(space, choose, { pile, asked }, [...answers, answer])
}

/** Asks `choose` in every position that its own choices lead to. */
export function writeStrategy(space: Space, choose: (position: Position) => number): string {
  let written = ''
  walk(space, (position) => {
    const guess = choose(position)
    written += guess.toString(RADIX).padStart(DIGITS, '0')
    return guess
  })
  return written
}

/** The guess after these answers. Undefined where two secrets at most still fit. */
export type Strategy = (answers: readonly number[]) => number | undefined

export function readStrategy(space: Space, written: string): Strategy {
  const guesses = new Map<string, number>()
  walk(space, (_, answers) => {
    const at = guesses.size * DIGITS
    const guess = parseInt(written.slice(at, at + DIGITS), RADIX)
    if (!(guess < space.guesses)) throw new RangeError('The strategy is for other rules.')
    guesses.set(answers.join(), guess)
    return guess
  })
  return (answers) => guesses.get(answers.join())
}

/** How many secrets a strategy finds with one guess, with two and so on, from index 1. */
export function spreadOf(space: Space, strategy: Strategy): number[] {
  const spread: number[] = []
  const visit = (pile: Position['pile'], answers: number[]): void => {
    spread[answers.length + 1] ??= 0
    for (const [answer, part] of split(space, pile, strategy(answers) ?? (pile[0] as number))) {
      if (answer !== space.found) visit(part, [...answers, answer])
      else spread[answers.length + 1] = (spread[answers.length + 1] ?? 0) + 1
    }
  }
  visit(opening(space).pile, [])
  return Array.from(spread, (count) => count ?? 0)
}
