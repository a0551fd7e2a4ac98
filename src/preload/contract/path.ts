import type { ModeName } from './setup'

/** What a lesson in reading is about. Each language takes some of these, in its own order. */
export const LESSONS = [
  'first-letters',
  'more-letters',
  'first-syllables',
  'more-syllables',
  'closed-syllables',
  'marks',
  'pairs',
  'vowel-pairs',
  'nasals',
  'blends',
  'doubles',
  'soft',
  'silent-e',
  'longer-words',
] as const
export type LessonId = (typeof LESSONS)[number]

/** A letter or a number, and how the child stands with it. */
export interface Sign {
  text: string
  standing: 'known' | 'learning' | 'new'
}

/** A beginner's way through one game. */
export interface Path {
  mode: ModeName
  /** Of the letters. */
  language?: string
  lessons: { name: Wording; examples: string[] }[]
  /** The place of the lesson in hand. Once all are passed, it is their number. */
  at: number
  /** How far that lesson has come. A slip takes none away. */
  stars: number
  goal: number
  /** What passes it, or what to do when there are no more. */
  next: Wording
  signs: Sign[]
  /** Pairs that the child takes for each other, the commonest first. */
  mixUps: [string, string][]
}
