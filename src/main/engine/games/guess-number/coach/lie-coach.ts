import { message } from '#catalogue/message'
import type { NumberStep } from '#contract/games/guess-number'
import type { FittingSpan } from '#contract/numbers'
import type { Review } from '#contract/review'
import { sum } from '../../../core/arrays'
import { luckOf, meanSkill } from '../../../core/grades'
import { contains } from '../../../numbers/range'
import { sizeOf, type Answered } from '../../../numbers/solver/halving'
import type { Memo } from '../../../numbers/solver/lie-search'
import {
  boundsOf,
  countIn,
  foundAt,
  guessDespiteLie,
  guessesNeeded,
  stillPossible,
} from '../../../numbers/solver/one-lie'
import { answerTo, keepersAnswer, type Keeper } from '../keeper'
import { EDGE_SKILL, MISTAKE_BELOW } from './grading'
import { lieAdvice, whyCheck } from './lie-advice'

// With a lie, the best guesses are those that the exact search finds quickest at worst.

/** The most that a guess can earn when it may cost one more than the best. */
const NEARLY = 90

interface Judged {
  step: NumberStep
  /** Guesses that the answer saved against what this guess could expect. */
  saved: number
  showsSkill: boolean
}

export function reviewWithLie(
  keeper: Keeper,
  earlier: Answered[],
  guesses: number[],
): Review<'guess-number', NumberStep> {
  const memo: Memo = new Map()
  const judged = guesses.map((guess, at) => judge(keeper, earlier.slice(0, at), guess, memo))
  const skills = judged.filter((each) => each.showsSkill).map(({ step }) => step.skill)
  return {
    mode: 'guess-number',
    kind: 'number',
    steps: judged.map(({ step }) => step),
    graded: skills.length > 0,
    skill: meanSkill(skills),
    luck: luckOf(sum(judged.map(({ saved }) => saved))),
    notes: [message(skills.length > 0 ? 'number-coach.lie-note' : 'number-coach.no-choice')],
  }
}

export function regradeWithLie(keeper: Keeper, earlier: Answered[], guess: number): NumberStep {
  return judge(keeper, earlier, guess, new Map()).step
}

function judge(keeper: Keeper, earlier: Answered[], guess: number, memo: Memo): Judged {
  const { range, secret } = keeper
  const before = stillPossible(range, earlier)
  const needed = guessesNeeded(before, memo)
  const best = guessDespiteLie(range, earlier, memo)
  const sidesOf = (number: number): Record<Answered['answer'], FittingSpan[]> => ({
    higher: stillPossible(range, [...earlier, { guess: number, answer: 'higher' }]),
    lower: stillPossible(range, [...earlier, { guess: number, answer: 'lower' }]),
  })
  // A number that needs no lie yet can still be lied about at each answer to come.
  const weigh = (spans: FittingSpan[]): number =>
    sum(spans.map((span) => sizeOf(span) * (span.lies === 0 ? needed - 1 : 1)))
  const heavierSide = (number: number): number =>
    Math.max(...Object.values(sidesOf(number)).map(weigh))

  const sides = sidesOf(guess)
  const left = {
    higher: guessesNeeded(sides.higher, memo),
    lower: guessesNeeded(sides.lower, memo),
  }
  const ruledOut = !contains(boundsOf(before), guess)
  const isBest = Math.max(left.higher, left.lower) < needed
  const waste = (heavierSide(guess) - heavierSide(best)) / (weigh(before) - heavierSide(best))
  const skill = ruledOut ? 0 : isBest ? 100 : skillShortOfBest(waste)
  const mistake = skill < MISTAKE_BELOW

  const answer = keepersAnswer(keeper, earlier, guess)
  const after = answer === 'correct' ? foundAt(secret) : sides[answer]
  const hit = before.filter((span) => contains(span, guess))
  const outcomes = [
    { weight: weigh(hit) / Math.max(1, countIn(hit)), left: 0 },
    { weight: weigh(sides.higher), left: left.higher },
    { weight: weigh(sides.lower), left: left.lower },
  ]
  const saved = ruledOut ? 0 : expectedLeft(outcomes) - (answer === 'correct' ? 0 : left[answer])

  const crowded = guess < best ? 'above' : 'below'
  const asked = earlier.filter((turn) => turn.guess === guess).length
  const facts = { guess, answer, skill, mistake, ruledOut }
  const lesson = whyCheck(earlier, before, skill === 100 ? guess : best)
  const step = {
    ...facts,
    before: boundsOf(before),
    after: boundsOf(after),
    best,
    nearEdge: mistake && !ruledOut && asked === 0,
    lie: { before, after, told: answer !== answerTo(guess, secret) },
    luck: luckOf(saved),
    advice: lieAdvice({ ...facts, before, needed, crowded, asked }),
    ...(lesson && { lesson }),
  }
  return { step, saved, showsSkill: countIn(before) > 2 || skill < 100 }
}

/** A guess costs one more at most, so those that do are ranked by how unevenly they split. */
function skillShortOfBest(waste: number): number {
  const share = Math.min(1, Math.max(0, waste || 0))
  return Math.round(NEARLY - (NEARLY - EDGE_SKILL) * share ** 2)
}

function expectedLeft(outcomes: { weight: number; left: number }[]): number {
  const total = sum(outcomes.map(({ weight }) => weight))
  return total === 0 ? 0 : sum(outcomes.map(({ weight, left }) => weight * left)) / total
}
