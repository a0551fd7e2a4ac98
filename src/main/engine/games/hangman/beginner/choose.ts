import { drawUntil, pick, shuffled, type Random } from '../../../core/random'
import { wrongAnswers } from '../../../core/recognition'
import { keyboardFor } from '../../../words/alphabet/spelling'
import { isFit, type Barred } from '../../../words/barred'
import type { Course, PicturedWord } from '../../../words/course'
import { isAtAnEnd, chanceOfLuck } from '../stickers'
import { distinctKeys, lessonAt, type Reading } from './reading'

/** One more than there are ever wrong keys, so that every word is found in the end. */
export const BEGINNER_LIVES = 8
const FIRST_WRONG_KEYS = 4
/** A word of few letters gets more wrong keys, until luck finds it first time no more often than this. */
const MOST_LUCK = 1 / 25
const MIXED_UP_KEYS = 2
/** Away from the lessons, a word is one of the first so many that are still to be read. */
const WORDS_AHEAD = 6
const DRAWS_OF_TAUGHT_KEYS = 32

/** What a beginner's round is chosen by. */
export interface Pupil {
  course: Course
  reading: Reading
}

/** The words of the lesson in hand and of those before it. */
function taughtWords({ course, reading }: Pupil): PicturedWord[] {
  return course.lessons.slice(0, lessonAt(course, reading) + 1).flatMap(({ words }) => words)
}

/** Undefined for a category that has no word with a picture. */
export function chooseWord(
  pupil: Pupil,
  category: string | undefined,
  random: Random,
): PicturedWord | undefined {
  const { course, reading } = pupil
  const lesson = category ? undefined : course.lessons[lessonAt(course, reading)]
  const isWanted = (entry: PicturedWord): boolean => !category || entry.category === category
  const isRested = ({ word }: PicturedWord): boolean =>
    !reading.recent.some((recent) => recent.word === word)
  const wentWrong = (key: string): boolean => (reading.letters[key]?.at(-1) ?? key) !== key

  const all = lesson?.words ?? course.words.filter(isWanted)
  const rested = all.filter(isRested)
  const unread = rested.filter(({ word }) => !reading.read.includes(word))
  // Every other word brings back a letter that went wrong when it last came up.
  const revision = random(2)
    ? taughtWords(pupil)
        .filter((entry) => isWanted(entry) && isRested(entry))
        .filter(({ word }) => distinctKeys(word, course.language).some(wentWrong))
    : []
  const pools = [revision, lesson ? unread : unread.slice(0, WORDS_AHEAD), rested, all]
  const pool = pools.find(({ length }) => length > 0)
  return pool && pick(pool, random)
}

/** The word's own keys among a few others: those mixed up with them, then those taught so far. */
export function chooseKeys(word: string, pupil: Pupil, barred: Barred, random: Random): string[] {
  const { course, reading } = pupil
  const keyboard = keyboardFor(course.language, [word])
  const own = distinctKeys(word, course.language)
  const others = keyboard.filter((key) => !own.includes(key))
  const taught = taughtWords(pupil).flatMap((entry) => distinctKeys(entry.word, course.language))
  const mixedUp = own
    .flatMap((key) => wrongAnswers(reading.letters, key).slice(0, 1))
    .filter((key) => others.includes(key))

  let count = FIRST_WRONG_KEYS + Math.floor(lessonAt(course, reading) / 2)
  while (chanceOfLuck(own.length, own.length + count, 0) > MOST_LUCK) count++
  count = Math.min(count, BEGINNER_LIVES - 1)

  function draw(attempt: number): string[] {
    const mixed = shuffled(others, random)
    const preferred =
      attempt < DRAWS_OF_TAUGHT_KEYS
        ? [
            ...shuffled(mixedUp, random).slice(0, MIXED_UP_KEYS),
            ...mixed.filter((key) => taught.includes(key)),
          ]
        : []
    const wrong = [...new Set([...preferred, ...mixed])].slice(0, count)
    return keyboard.filter((key) => own.includes(key) || wrong.includes(key))
  }
  // Going along the row from either end must not find the word first time.
  return drawUntil(draw, (row) => isFit(row, barred) && !isAtAnEnd(own, row)) ?? keyboard
}
