import type { LessonId } from '#contract/path'
import type { BuiltInWord } from './pack'

export type PicturedWord = Required<Pick<BuiltInWord, 'word' | 'picture' | 'category'>>

export interface Lesson {
  id: LessonId
  words: PicturedWord[]
}

/** A language's words that have a picture, in an order in which to learn to read them. */
export interface Course {
  language: string
  lessons: Lesson[]
  /** Those of the lessons, and then all the others. */
  words: PicturedWord[]
}

const LETTERS_PER_RARITY = 3

/** With the picture on show, the work is in the spelling. */
function effortOf({ word, rarity }: BuiltInWord): number {
  return word.length + LETTERS_PER_RARITY * rarity
}

export function courseOf(language: string, lessons: Lesson[], builtIn: BuiltInWord[]): Course {
  const taught = lessons.flatMap(({ words }) => words)
  const isTaught = new Set(taught.map(({ word }) => word))
  const others = builtIn
    .toSorted((a, b) => effortOf(a) - effortOf(b))
    .flatMap(({ word, picture, category }) =>
      picture && !isTaught.has(word) ? { word, picture, category } : [],
    )
  return { language, lessons, words: [...taught, ...others] }
}
