import type { NumberStep } from '#contract/review'
import { isPossible, type Position } from './grading'
import { middleOf, reach, sizeOf } from './halving'

// The only number that a sentence names is a guess that fell short. A count or a bound could
// happen to be the best guess and give it away.

type Verdict = Pick<NumberStep, 'guess' | 'skill' | 'mistake'> & { hit: boolean }

export function adviceFor(position: Position, verdict: Verdict): string {
  if (!isPossible(position.span, verdict.guess)) return ruledOut(position, verdict)
  return verdict.skill === 100 ? praise(position, verdict) : nudge(position, verdict)
}

function ruledOut({ span }: Position, { guess }: Verdict): string {
  const side = guess < span.min ? 'higher' : 'lower'
  return `You already knew it was ${side} than ${written(guess)}, so look at what is left before you guess.`
}

function praise({ span, lives }: Position, { guess, hit }: Verdict): string {
  const size = sizeOf(span)
  if (size === 1) return 'Only one number was left, and you tracked it down.'
  if (size === 2) return 'Two numbers were left, so either was a good pick.'
  if (lives === 1) return 'On your last life, any number that still fitted was a fair try.'
  if (hit) return 'You picked a smart place to split the numbers, and it was the answer too!'
  return Math.abs(guess - (span.min + span.max) / 2) < 1
    ? 'Right in the middle: whatever the answer, about half of the numbers had to go.'
    : 'That was close enough to the middle to be as good as any guess.'
}

function nudge({ span, lives }: Position, { guess, hit, mistake }: Verdict): string {
  const number = written(guess)
  const [crowded, towards] = guess < middleOf(span) ? ['above', 'higher'] : ['below', 'lower']
  if (hit) {
    return mistake
      ? 'What a lucky hit, but on most days a guess near the middle gets you there sooner.'
      : 'You found it, and a guess a little nearer the middle would have been even safer.'
  }
  if (guess === span.min || guess === span.max) {
    return 'A miss at the very edge rules out just one number, so try the middle of what is left.'
  }
  if (lives !== null && givesUpSureWin(span, lives, guess)) {
    return `There were too many numbers ${crowded} ${number} for your lives, so aim for the middle to be sure of winning.`
  }
  return mistake
    ? `Most of the numbers were ${crowded} ${number}, so go ${towards} to leave about as many on each side.`
    : `Good guess, and a little ${towards} than ${number} would have split the numbers more evenly.`
}

function givesUpSureWin(span: Position['span'], lives: number, guess: number): boolean {
  const largerSide = Math.max(guess - span.min, span.max - guess)
  return sizeOf(span) <= reach(lives) && largerSide > reach(lives - 1)
}

/** Groups digits by hand because the first use of Intl holds up the thread while it loads. */
function written(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',')
}
