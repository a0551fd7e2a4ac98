import { message } from '#catalogue/message'
import { TRIES } from '#contract/five'
import type { FivePosition, FiveStep } from '#contract/games/five-letters'
import { UNGRADED, type Review } from '#contract/review'
import { luckOf, meanSkill, roundLuck } from '../../../core/grades'
import { isFound, marksFor } from '../../../deduction/marks'
import { answerOf, type Dictionary } from '../../../five/dictionary'
import { slipsOf } from '../../../five/rows'
import { nextQuestion } from '../../../five/solver'
import { keysOf } from '../../../words/alphabet/spelling'
import { positionAt, start } from '../rules'
import { adviceFor, isRhymeTrap, rhymesOf } from './advice'
import { FiveJudge } from './judge'

/** A try that wastes three tenths of a try or more. */
const MISTAKE_BELOW = 71
const MOST_LISTED = 24

/** Empty if no word that fits may be said. */
export function hintFor(dictionary: Dictionary, position: FivePosition, avoid: string[]): string {
  const judge = new FiveJudge(dictionary, position, avoid)
  const hint = judge.hint()
  if (hint !== undefined) return dictionary.spellingOf(hint)
  // A friend has chosen a rare word.
  const { word = '' } = nextQuestion(dictionary, judge.rows, avoid)
  const refused = position.hard && slipsOf(judge.rows, keysOf(word, position.language)).length > 0
  return refused ? '' : word
}

function grade(
  dictionary: Dictionary,
  position: FivePosition,
  guess: string,
  word: string,
  avoid: string[],
): { step: FiveStep; saved: number } | null {
  const { language, hard, history } = position
  const [keys, secretKeys] = [keysOf(guess, language), keysOf(word, language)]
  const [tried = -1, secret = -1] = [keys, secretKeys].map(dictionary.source.numberOf)
  if (tried < 0 || secret < 0) return null

  const judge = new FiveJudge(dictionary, position, avoid, { tried, secret })
  const { pile, rows } = judge
  const marks = marksFor(keys, secretKeys)
  const answer = answerOf({ guess: keys, marks })
  const { skill, best, saved } = judge.mark(tried, answer)
  const stays = (other: number): boolean => dictionary.answer(tried, other) === answer
  const slips = slipsOf(rows, keys)
  const words = pile.map((other) => dictionary.keysOf(other))
  const groups = judge.groupsAfter(tried)
  const step = {
    position,
    guess,
    marks,
    before: pile.length,
    after: pile.filter(stays).length,
    fitting: [...pile.filter(stays), ...pile.filter((other) => !stays(other))]
      .slice(0, MOST_LISTED)
      .map((other) => ({ word: dictionary.spellingOf(other), stays: stays(other) })),
    overlooked: [...new Set(slips.map(({ oversight }) => oversight))],
    ...(slips[0] && { row: slips[0].row }),
    rhymes: !hard && history.length < TRIES - 1 && isRhymeTrap(words),
    groups,
    best: dictionary.spellingOf(best),
    bestGroups: best === tried ? groups : judge.groupsAfter(best),
    skill,
    luck: luckOf(saved),
    mistake: skill < MISTAKE_BELOW,
  }
  const advice = adviceFor({ ...step, keys, slip: slips[0], rhyming: rhymesOf(keys, words) })
  return { step: { ...step, advice }, saved }
}

/** An old round may hold a word that the dictionary has since lost. */
function ungraded(position: FivePosition, guess: string, word: string): FiveStep {
  const { language } = position
  const marks = marksFor(keysOf(guess, language), keysOf(word, language))
  const nothing = { before: 0, after: 0, fitting: [], overlooked: [], groups: [], bestGroups: [] }
  const advice = message('five-letters.not-a-word')
  return {
    ...UNGRADED,
    ...nothing,
    position,
    guess,
    marks,
    best: guess,
    rhymes: false,
    mistake: false,
    advice,
  }
}

/** Grades one try, made after the rows of the position. */
export function gradeTry(
  dictionary: Dictionary,
  position: FivePosition,
  guess: string,
  word: string,
  avoid: string[],
): FiveStep {
  return grade(dictionary, position, guess, word, avoid)?.step ?? ungraded(position, guess, word)
}

export function reviewRound(
  dictionary: Dictionary,
  round: FivePosition,
  word: string,
  avoid: string[],
): Review<'five-letters'> {
  const { language, hard, history } = round
  const state = { ...start({ language, hard, word, easy: false }), history }
  const graded = history.map(({ guess }, at) => {
    const position = positionAt(state, at)
    const result = grade(dictionary, position, guess, word, avoid)
    return result ?? { step: ungraded(position, guess, word), saved: 0 }
  })
  const steps = graded.map(({ step }) => step)
  const judged = steps.filter(({ before }) => before > 0)
  const won = history.some(({ marks }) => isFound(marks))
  return {
    mode: 'five-letters',
    steps,
    graded: judged.length > 0,
    skill: meanSkill(judged.map(({ skill }) => skill)),
    luck: roundLuck(
      graded.map(({ saved }) => saved),
      !won,
    ),
    notes: [],
  }
}
