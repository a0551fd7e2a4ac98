import { message, type Message } from '#catalogue/message'
import type { NumberStep } from '#contract/games/guess-number'
import type { Review, Span } from '#contract/review'
import { luckOf, meanSkill, roundLuck } from '../../../core/grades'
import { contains } from '../../../numbers/range'
import { middleOf, narrow, reach } from '../../../numbers/solver/halving'
import { answerTo } from '../keeper'
import { adviceFor } from './advice'
import { guessesSaved, MISTAKE_BELOW, offersChoice, skillOf, type Position } from './grading'

export interface PlayedNumber {
  span: Span
  secret: number
  /** At the start of the round; null for no limit. */
  lives: number | null
  /** In order. A guess may lie outside what was still possible. */
  guesses: number[]
}

interface Turn extends Position {
  guess: number
}

export function reviewNumber(played: PlayedNumber): Review<'guess-number', NumberStep> {
  const turns = turnsOf(played)
  return {
    mode: 'guess-number',
    kind: 'number',
    steps: turns.map((turn) => grade(turn, played.secret)),
    graded: turns.some(showsSkill),
    skill: meanSkill(turns.filter(showsSkill).map((turn) => skillOf(turn, turn.guess))),
    luck: overallLuck(turns, played),
    notes: notesOn(turns),
  }
}

/** Grades another guess in place of the one at `step`, counted from 0. */
export function regradeNumber(played: PlayedNumber, step: number, guess: number): NumberStep {
  const turn = turnsOf(played)[step]
  if (!turn) throw new RangeError(`The round has no step ${step}.`)
  return grade({ ...turn, guess }, played.secret)
}

function turnsOf({ span, secret, lives, guesses }: PlayedNumber): Turn[] {
  let left = span
  return guesses.map((guess, used) => {
    const turn = { span: left, lives: lives === null ? null : lives - used, guess }
    left = spanAfter(turn, secret)
    return turn
  })
}

function spanAfter({ span, guess }: Turn, secret: number): Span {
  if (guess === secret) return { min: secret, max: secret }
  return narrow(span, { guess, answer: secret > guess ? 'higher' : 'lower' })
}

function grade(turn: Turn, secret: number): NumberStep {
  const { span, guess } = turn
  const skill = skillOf(turn, guess)
  const mistake = skill < MISTAKE_BELOW
  return {
    guess,
    before: span,
    after: spanAfter(turn, secret),
    best: middleOf(span),
    answer: answerTo(guess, secret),
    ruledOut: !contains(span, guess),
    nearEdge: mistake && contains(span, guess),
    skill,
    luck: luckOf(guessesSaved(turn, guess, secret)),
    advice: adviceFor(turn, { guess, skill, mistake, hit: guess === secret }),
    mistake,
  }
}

/** A forced move says nothing about the player, unless they missed it. */
function showsSkill(turn: Turn): boolean {
  return offersChoice(turn) || !contains(turn.span, turn.guess)
}

function overallLuck(turns: Turn[], { secret, lives, guesses }: PlayedNumber): number {
  const savings = turns.map((turn) => guessesSaved(turn, turn.guess, secret))
  const lost = guesses.length === lives && !guesses.includes(secret)
  return roundLuck(savings, lost)
}

function notesOn(turns: Turn[]): Message[] {
  if (turns.length > 0 && !turns.some(showsSkill)) return [message('number-coach.no-choice')]
  return turns.some(lostSkillButNoChance) ? [message('number-coach.few-lives')] : []
}

/** With more numbers on each side than the lives can search, moving the split changes no odds. */
function lostSkillButNoChance(turn: Turn): boolean {
  const { span, lives, guess } = turn
  if (lives === null || skillOf(turn, guess) === 100) return false
  return Math.min(guess - span.min, span.max - guess) >= reach(lives - 1)
}
