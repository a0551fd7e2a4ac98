import { message, type Message } from '#catalogue/message'
import { WORD_LENGTH } from '#contract/five'
import type { FiveStep } from '#contract/games/five-letters'
import { timesIn } from '../../../core/arrays'
import { isFound } from '../../../deduction/marks'
import { describeSlip, type Slip } from '../../../five/rows'
import { upperCase } from '../../../words/alphabet/letters'

export const GOOD_FROM = 85
const FEWEST_RHYMES = 3
/** With more words left than this, a try is for finding letters rather than the word. */
const MANY = 20

interface Facts extends Omit<FiveStep, 'advice'> {
  /** The try, in keys. */
  keys: string
  slip: Slip | undefined
  /** How many likely words differ from the try in the same one place, counting itself. */
  rhyming: number
}

function praise({ marks, before, slip, position, groups }: Facts): Message {
  if (isFound(marks))
    return before === 1 ? message('five-coach.only') : message('five-coach.hit', { count: before })
  if (position.history.length === 0) return message('five-coach.opening')
  if (slip) return message('five-coach.probe', { count: before, most: groups[0] ?? 0 })
  return message('five-coach.fitted')
}

/** For a try that could have been the word, but told less than another. */
function whyWeak({ keys, rhyming, rhymes, before, position, groups }: Facts): Message {
  if (rhymes && rhyming >= FEWEST_RHYMES) return message('five-coach.rhymes', { count: rhyming })
  const doubled = [...keys].find((key) => timesIn(keys, key) > 1)
  if (doubled && before > MANY)
    return message('five-coach.doubled', { letter: upperCase(doubled, position.language) })
  if (position.history.length === 0) return message('five-coach.rare')
  return message('five-coach.uneven', { count: before, most: groups[0] ?? 0 })
}

/** A sentence or two, which never name the best try. */
export function adviceFor(facts: Facts): Message {
  const { skill, slip, position } = facts
  if (skill >= GOOD_FROM) return praise(facts)
  if (!slip) return whyWeak(facts)
  return message('five-coach.overlooked', { fact: describeSlip(slip, position.language) })
}

/** The most of these words that differ from one of them, `word`, in the same one place. */
export function rhymesOf(word: string, words: string[]): number {
  const without = (text: string, place: number): string =>
    text.slice(0, place) + text.slice(place + 1)
  const counts = Array.from(
    { length: WORD_LENGTH },
    (_, place) => words.filter((other) => without(other, place) === without(word, place)).length,
  )
  return Math.max(...counts)
}

/** Whether rhymes make up half of the words or more, so that telling them apart is the task. */
export function isRhymeTrap(words: string[]): boolean {
  const least = Math.max(FEWEST_RHYMES, words.length / 2)
  return words.length <= MANY && words.some((word) => rhymesOf(word, words) >= least)
}
