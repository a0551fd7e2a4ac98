import type { SafeLevel, SafePosition } from '#contract/safe'
import { readStrategy, type Strategy } from '../deduction/strategy'
import { positionOf, spaceOf } from './space'

// The files in strategies/ are written by `npm run safe-strategies`.

const WRITTEN = {
  small: () => import('./strategies/small.json'),
  classic: () => import('./strategies/classic.json'),
  digits: () => import('./strategies/digits.json'),
  large: () => import('./strategies/large.json'),
}

const strategies: Partial<Record<SafeLevel, Promise<Strategy>>> = {}

export function strategyFor(level: SafeLevel): Promise<Strategy> {
  return (strategies[level] ??= WRITTEN[level]().then((file) =>
    readStrategy(spaceOf(level), file.default),
  ))
}

/** The computer's next try. Some combination must still fit. */
export async function nextTry(position: SafePosition): Promise<string> {
  const space = spaceOf(position.level)
  const strategy = await strategyFor(position.level)
  const { pile, asked } = positionOf(position)
  const answers = position.history.map(space.answerOf)
  // A round that was saved under an older strategy goes on with tries that fit.
  const followed = asked.every((guess, at) => guess === strategy(answers.slice(0, at)))
  return space.textOf((followed ? strategy(answers) : undefined) ?? (pile[0] as number))
}
