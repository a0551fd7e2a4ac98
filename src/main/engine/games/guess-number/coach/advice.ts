import { message, type Message } from '#catalogue/message'
import type { NumberStep } from '#contract/games/guess-number'
import { contains } from '../../../numbers/range'
import { middleOf, reach, sizeOf } from '../../../numbers/solver/halving'
import type { Position } from './grading'

// Every sentence names its guess, so none comes twice in a round. The sentence for a mistake names
// no other number: a count or a bound could happen to be the best guess and give it away.

type Verdict = Pick<NumberStep, 'guess' | 'skill' | 'mistake'> & { hit: boolean }
type Sides = Record<'guess' | 'below' | 'above', number>

export function adviceFor(position: Position, verdict: Verdict): Message {
  if (!contains(position.span, verdict.guess)) return ruledOut(position, verdict)
  return verdict.skill === 100 ? praise(position, verdict) : nudge(position, verdict)
}

function ruledOut({ span }: Position, { guess }: Verdict): Message {
  const side = guess < span.min ? 'higher' : 'lower'
  return message(`number-coach.knew-${side}`, { guess })
}

function sidesOf({ min, max }: Position['span'], guess: number): Sides {
  return { guess, below: guess - min, above: max - guess }
}

function praise({ span, lives }: Position, { guess, hit }: Verdict): Message {
  const size = sizeOf(span)
  if (size === 1) return message('number-coach.one-left', { guess })
  if (size === 2) return message('number-coach.two-left', { guess })
  if (lives === 1) return message('number-coach.last-life', { guess })
  if (hit) return message('number-coach.smart-hit', { guess })
  const central = Math.abs(guess - (span.min + span.max) / 2) < 1
  return message(`number-coach.${central ? 'middle' : 'near-middle'}`, sidesOf(span, guess))
}

function nudge({ span, lives }: Position, { guess, hit, mistake }: Verdict): Message {
  const crowded = guess < middleOf(span) ? 'above' : 'below'
  if (hit) return message(`number-coach.${mistake ? 'lucky' : 'fair'}-hit`, { guess })
  if (guess === span.min || guess === span.max) return message('number-coach.edge', { guess })
  if (lives !== null && givesUpSureWin(span, lives, guess)) {
    return message(`number-coach.unsafe-${crowded}`, { guess })
  }
  return mistake
    ? message(`number-coach.most-${crowded}`, { guess })
    : message(`number-coach.more-${crowded}`, sidesOf(span, guess))
}

function givesUpSureWin(span: Position['span'], lives: number, guess: number): boolean {
  const largerSide = Math.max(guess - span.min, span.max - guess)
  return sizeOf(span) <= reach(lives) && largerSide > reach(lives - 1)
}
