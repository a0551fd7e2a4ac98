import * as v from 'valibot'
import type { Path, Sign } from '#contract/path'

const ANSWERS_KEPT = 8
const TIMES_TO_MIX_UP = 3
const MIX_UPS_SHOWN = 6

/** For each letter or number, what the child chose when it was called for, oldest first. */
export const answersSchema = v.record(v.string(), v.array(v.string()))
export type Answers = v.InferOutput<typeof answersSchema>

/** The answer of a child who asked for help. */
export const NO_ANSWER = ''

export interface Answered {
  wanted: string
  chosen: string
}

export function withAnswers(answers: Answers, added: Answered[]): Answers {
  const next = { ...answers }
  for (const { wanted, chosen } of added) {
    next[wanted] = [...(next[wanted] ?? []), chosen].slice(-ANSWERS_KEPT)
  }
  return next
}

/** The latest first. */
export function wrongAnswers(answers: Answers, sign: string): string[] {
  return (answers[sign] ?? []).filter((chosen) => chosen !== sign).reverse()
}

function allWrongAnswers(answers: Answers): string[] {
  return Object.keys(answers).flatMap((sign) => wrongAnswers(answers, sign))
}

/** A child who is mostly wrong may just have a favourite key, which is neither known nor mixed up. */
function isGuessing(answers: Answers): boolean {
  return 2 * allWrongAnswers(answers).length >= Object.values(answers).flat().length
}

/**
 * It is known after `least` right answers. So that guessing won't do, it takes two more for each
 * wrong one, and one more for each time that it was chosen in place of another.
 */
export function standingOf(answers: Answers, sign: string, least: number): Sign['standing'] {
  const all = answers[sign]?.length ?? 0
  const wrong = wrongAnswers(answers, sign).length
  if (all === 0) return 'new'
  const misplaced = allWrongAnswers(answers).filter((chosen) => chosen === sign).length
  const isSure = all - wrong >= least + 2 * wrong + misplaced
  return isSure && !isGuessing(answers) ? 'known' : 'learning'
}

/** More than one answer in four is wrong. */
export function isShaky(answers: Answers, sign: string): boolean {
  return 4 * wrongAnswers(answers, sign).length > (answers[sign]?.length ?? 0)
}

/** The same wrong answer again and again, and more often than all the others together. */
export function mixUpsIn(answers: Answers): Path['mixUps'] {
  if (isGuessing(answers)) return []
  const found = Object.keys(answers).flatMap((wanted) => {
    const wrong = wrongAnswers(answers, wanted)
    return [...new Set(wrong)]
      .map((chosen) => ({ wanted, chosen, times: wrong.filter((each) => each === chosen).length }))
      .filter(
        ({ chosen, times }) =>
          chosen !== NO_ANSWER && times >= TIMES_TO_MIX_UP && times > wrong.length / 2,
      )
  })
  return found
    .sort((a, b) => b.times - a.times)
    .filter(
      ({ wanted, chosen }, at, all) =>
        !all.slice(0, at).some((other) => other.wanted === chosen && other.chosen === wanted),
    )
    .slice(0, MIX_UPS_SHOWN)
    .map(({ wanted, chosen }) => [wanted, chosen])
}
