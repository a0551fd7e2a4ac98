import type { LessonId } from '#contract/path'
import type { CategoryId } from '#contract/words'
import type { Lesson } from '../engine/words/course'
import { rowsOf } from './rows'

const FILES = import.meta.glob<string>('./*/first-words.tsv', { query: '?raw', import: 'default' })

/** A language's lessons in reading, in the order of its file. */
export async function loadLessons(language: string): Promise<Lesson[]> {
  const rows = rowsOf(await FILES[`./${language}/first-words.tsv`]?.())
  return [...new Set(rows.map(([id]) => id as LessonId))].map((id) => ({
    id,
    words: rows
      .filter(([lesson]) => lesson === id)
      .map(([, word = '', picture = '', category]) => ({
        word,
        picture,
        category: category as CategoryId,
      })),
  }))
}
