import * as v from 'valibot'
import { message } from '#catalogue/message'
import { id } from '#contract/schemas'
import type { Learning } from '../../../core/learning'
import {
  answersSchema,
  isShaky,
  mixUpsIn,
  NO_ANSWER,
  standingOf,
  withAnswers,
  type Answered,
} from '../../../core/recognition'
import { keyboardFor, spell } from '../../../words/alphabet/spelling'
import type { Course, Lesson } from '../../../words/course'
import type { State } from '../rules'
import { isFoundByThinking, ownKeys } from '../stickers'

const WORDS_TO_PASS = 8
/** A word that is right first time counts once at most one of the last so many was not. */
const RECENT_WORDS = 5
const RIGHT_TO_KNOW = 4
/** With fewer wrong keys left to choose from, a right one says little. */
const LEAST_WRONG_KEYS = 3
const EXAMPLES = 3

const readingSchema = v.object({
  /** Oldest first. */
  recent: v.array(v.object({ word: v.string(), right: v.boolean() })),
  /** The words that count towards their lessons. */
  read: v.array(v.string()),
  letters: answersSchema,
})
/** How a beginner reads one language. */
export type Reading = v.InferOutput<typeof readingSchema>
export type Readings = Record<string, Reading>

export function readingIn(readings: Readings, language: string): Reading {
  return readings[language] ?? { recent: [], read: [], letters: {} }
}

export function distinctKeys(word: string, language: string): string[] {
  return ownKeys({ cells: spell(word, language) })
}

function starsIn({ words }: Lesson, { read }: Reading): number {
  return Math.min(WORDS_TO_PASS, words.filter(({ word }) => read.includes(word)).length)
}

/** The place of the first lesson that is not passed, or the number of lessons. */
export function lessonAt({ lessons }: Course, reading: Reading): number {
  const at = lessons.findIndex((lesson) => starsIn(lesson, reading) < WORDS_TO_PASS)
  return at < 0 ? lessons.length : at
}

/** The child's first answer for each letter, taking the first blank to be the one they are at. */
function answersIn(state: State): Answered[] {
  const own = ownKeys(state)
  if (isFoundByThinking(state)) return own.map((key) => ({ wanted: key, chosen: key }))
  const pressed = state.turns.filter(({ whole }) => !whole).map(({ guess }) => guess)
  const answers = new Map<string, string>()
  for (const [step, key] of pressed.entries()) {
    const before = pressed.slice(0, step)
    const wanted = own.find((each) => !before.includes(each))
    if (wanted === undefined || answers.has(wanted)) continue
    const wrongKeys = state.keys.filter((each) => !own.includes(each) && !before.includes(each))
    if (state.hintsAt.includes(step)) answers.set(wanted, NO_ANSWER)
    else if (!own.includes(key)) answers.set(wanted, key)
    else if (key === wanted && wrongKeys.length >= LEAST_WRONG_KEYS) answers.set(wanted, key)
  }
  return [...answers].map(([wanted, chosen]) => ({ wanted, chosen }))
}

function readingAfter(before: Reading, state: State): Reading {
  const round = { word: state.puzzle.word, right: isFoundByThinking(state) }
  const recent = [...before.recent, round].slice(-RECENT_WORDS)
  const letters = withAnswers(before.letters, answersIn(state))
  const right = recent.filter(({ right }) => right).map(({ word }) => word)
  // Whoever guesses at a letter gets its words right now and then.
  const sure = right.filter(
    (word) => !distinctKeys(word, state.puzzle.language).some((key) => isShaky(letters, key)),
  )
  const isSteady = recent.length - right.length <= 1
  return { recent, letters, read: isSteady ? [...new Set([...before.read, ...sure])] : before.read }
}

export const learning: Learning<State, Readings> = {
  schema: v.record(id, readingSchema),
  nothing: {},
  after(readings, state) {
    const { offeredKeys, language } = state.puzzle
    if (!offeredKeys) return readings
    return { ...readings, [language]: readingAfter(readingIn(readings, language), state) }
  },
  path(readings, course) {
    const { language, lessons } = course
    const reading = readingIn(readings, language)
    const at = lessonAt(course, reading)
    const lesson = lessons[at]
    const stars = lesson ? starsIn(lesson, reading) : WORDS_TO_PASS
    return {
      language,
      lessons: lessons.map(({ id, words }) => ({
        name: message(`lesson.${id}`),
        examples: words.slice(0, EXAMPLES).map(({ word }) => word),
      })),
      at,
      stars,
      goal: WORDS_TO_PASS,
      next: lesson
        ? message('path.words-next', { count: WORDS_TO_PASS - stars })
        : message('path.words-done', { stage: message('stage.reading') }),
      signs: keyboardFor(language, []).map((text) => ({
        text,
        standing: standingOf(reading.letters, text, RIGHT_TO_KNOW),
      })),
      mixUps: mixUpsIn(reading.letters),
    }
  },
}
