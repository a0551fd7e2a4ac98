import { message, type Message } from '#catalogue/message'
import type { NumberStep } from '#contract/games/guess-number'
import type { FittingSpan } from '#contract/numbers'
import type { Answered } from '../../../numbers/solver/halving'
import { countIn, isFalseOf } from '../../../numbers/solver/one-lie'

interface Verdict extends Pick<NumberStep, 'guess' | 'answer' | 'skill' | 'mistake' | 'ruledOut'> {
  before: FittingSpan[]
  /** The fewest guesses that were sure to be enough, counting this one. */
  needed: number
  /** The side of the guess on which the best one lay. */
  crowded: 'above' | 'below'
  /** How often the same number had been guessed already. */
  asked: number
}

export function lieAdvice(verdict: Verdict): Message {
  const { guess, answer, skill, mistake, ruledOut, before, needed, crowded, asked } = verdict
  const count = countIn(before)
  if (asked > 0) {
    const worth = ruledOut ? 'useless' : skill === 100 ? 'best' : 'slow'
    return message(`number-coach.again-${worth}`, { guess, asked })
  }
  if (ruledOut) return message('number-coach.lie-ruled-out', { guess })
  if (count === 1) return message('number-coach.one-left', { guess })
  if (answer === 'correct') {
    const kind = skill === 100 ? 'lie' : mistake ? 'lucky' : 'fair'
    return message(`number-coach.${kind}-hit`, { guess })
  }
  if (skill < 100)
    return message(`number-coach.lie-${mistake ? 'most' : 'more'}-${crowded}`, { guess })
  const splits = before.some((span) => span.min < guess && guess < span.max)
  return splits && before.every((span) => span.lies === 1)
    ? message('number-coach.lie-spent', { guess, count })
    : message('number-coach.lie-best', { guess, left: needed - 1 })
}

/** An answer in the words in which it was given, to be quoted. */
export function quote({ guess, answer }: Answered): Message {
  return message(`puzzle.said-${answer}`, { guess })
}

/** Why a best guess went back over an earlier answer, if it did. */
export function whyCheck(
  earlier: Answered[],
  before: FittingSpan[],
  best: number,
): Message | undefined {
  const doubted = earlier
    .map((said) => ({ said, behind: before.filter(({ min }) => isFalseOf(min, said)) }))
    .filter(({ behind }) => behind.length > 0)
  const trusted = before.filter(({ lies }) => lies === 0)
  const [first, second] = doubted
  if (trusted.length === 0) {
    return first && second
      ? message('lesson.lie-clash', { first: quote(first.said), second: quote(second.said) })
      : undefined
  }
  // The guess lies behind the answer, or is the last number before it, where a reply confirms it.
  const checked = doubted
    .filter(({ said }) =>
      trusted.every(({ min, max }) => (said.answer === 'higher' ? best <= min : best >= max)),
    )
    .sort((a, b) => countIn(b.behind) - countIn(a.behind))[0]
  return (
    checked &&
    message('lesson.lie-check', { said: quote(checked.said), count: countIn(checked.behind) })
  )
}
