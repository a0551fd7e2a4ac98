import { SAFES, type SafeLevel, type SafePosition } from '#contract/safe'
import { timesIn } from '../core/arrays'
import type { Choice } from '../deduction/estimate'
import { spaceOf } from './space'

import openings from './strategies/openings.json' with { type: 'json' }

/** One kind of first try, with its least total and the best second try after each answer. */
export interface Opening {
  guess: string
  total: number
  replies: { answer: number; guess: string; total: number }[]
}

/** The best first. A level that is not solved has none. */
const OPENINGS: Record<SafeLevel, Opening[]> = openings

/** A try's places, with those of the same symbol together and the most used symbol first. */
function placesByUse(guess: string): number[] {
  const rank = (place: number): number =>
    guess.indexOf(guess.charAt(place)) - guess.length * timesIn(guess, guess.charAt(place))
  return [...[...guess].keys()].sort((a, b) => rank(a) - rank(b))
}

/** The opening that is the same as a first try but for the order of its places and its symbols' names. */
export function openingLike({ level, byPlace }: SafePosition, guess: string): Opening | undefined {
  const patternOf = (text: string): string =>
    [...text]
      .map((it) => timesIn(text, it))
      .sort()
      .join()
  return byPlace
    ? undefined
    : OPENINGS[level].find((it) => patternOf(it.guess) === patternOf(guess))
}

/** Changes a combination in the way that turns one first try into another of its kind. */
function carryOver(level: SafeLevel, from: string, to: string, text: string): string {
  const [source, target] = [placesByUse(from), placesByUse(to)]
  const inOrder = (guess: string, places: number[]): string[] => [
    ...new Set([...places.map((place) => guess.charAt(place)), ...SAFES[level].symbols]),
  ]
  const [names, newNames] = [inOrder(from, source), inOrder(to, target)]
  return [...to]
    .map((_, place) => newNames[names.indexOf(text.charAt(source[target.indexOf(place)] ?? 0))])
    .join('')
}

/** The best first or second try, where it is stored. */
export function storedBest(position: SafePosition): Choice | undefined {
  const { level, byPlace, history } = position
  const { numberOf, answerOf } = spaceOf(level)
  const [first] = history
  if (byPlace || history.length > 1) return undefined
  const opening = first ? openingLike(position, first.guess) : OPENINGS[level][0]
  if (!opening || !first) return opening && { guess: numberOf(opening.guess), total: opening.total }
  const reply = opening.replies.find(({ answer }) => answer === answerOf(first))
  return (
    reply && {
      guess: numberOf(carryOver(level, opening.guess, first.guess, reply.guess)),
      total: reply.total,
    }
  )
}
