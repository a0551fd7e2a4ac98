import * as v from 'valibot'

/** How much of a word is the player's own work, easiest first. */
export const SCAFFOLDS = ['unscramble', 'gaps', 'whole'] as const
export type Scaffold = (typeof SCAFFOLDS)[number]

/**
 * How a word was given: by ear, shown and hidden for want of a voice, shown because the player asked,
 * or letter by letter in hangman.
 */
export const CUES = ['heard', 'no-voice', 'shown', 'letters'] as const
export type Cue = (typeof CUES)[number]

/** What mastery rests on. `one-day` is release 2's rule, by which one right answer could be enough. */
export type Basis = 'dictation' | 'no-voice' | 'one-day'

/** One column of a misspelling set over the word. Swapped letters take two columns. */
export interface LetterMark {
  kind: 'right' | 'missing' | 'extra' | 'wrong' | 'accent' | 'capital' | 'swapped'
  /** Empty where a letter is missing. */
  typed: string
  /** Empty where a letter is extra. */
  wanted: string
}

export const SLIP_KINDS = [
  'homophone',
  'double',
  'vowel',
  'missing',
  'extra',
  'wrong',
  'swapped',
  'accent',
  'capital',
  'punctuation',
] as const
export type SlipKind = (typeof SLIP_KINDS)[number]

export const MOST_TEST_WORDS = 200

/** One sitting of a test. */
export interface TestScore {
  /** When its last answer was given. */
  at: string
  size: number
  answered: number
  /** Only once it is finished. */
  right?: number
  /** What a teacher should know: that it is unfinished, was not the first, or was interrupted. */
  notes: Wording[]
}

/** Where the blank is in a clue that is a sentence. */
export const BLANK = '___'

/** One of the player's own lists or a starter list, with how the current player stands in it. */
export interface PracticeList {
  id: string
  name: Wording
  language: string
  size: number
  /** Only a starter list has these: whom it is for, what sets it apart, and its first few words. */
  age?: number
  /** A school year, or a level of a published list. */
  stage?: Wording
  topic?: string
  examples?: string[]
  tried: number
  mastered: number
  due: number
}

export function isStarter({ age }: PracticeList): boolean {
  return age !== undefined
}

export function isSaved(list: PracticeList): boolean {
  return !isStarter(list)
}

const date = v.optional(v.pipe(v.string(), v.isoDate()))

/** Local dates as YYYY-MM-DD, both included. An end that is left out is open. */
export const periodSchema = v.object({ from: date, to: date })
export type Period = v.InferOutput<typeof periodSchema>

export const MASTERIES = ['mastered', 'right-so-far', 'practised', 'shaky', 'not-tried'] as const
export type Mastery = (typeof MASTERIES)[number]

/** One pupil and one word. Mastery is as it stood when the period ended; the rest is within it. */
export interface ReportCell {
  word: string
  mastery: Mastery
  basis?: Basis
  tries: number
  /** How many of the tries went wrong, and how many had a hint. */
  misses: number
  helped: number
  /** In how many the pupil asked to see the word, and in how many there was no voice to say it. */
  shown: number
  unvoiced: number
  /** The latest first, each once. */
  misspellings: string[]
}

export interface ListReport {
  name: Wording
  language: string
  /** The hardest first. Every player's words are in this order. */
  words: { word: string; mastered: number }[]
  /** How many of a very long list's easiest or untried words are left out. */
  omitted: number
  /** Those who need help most come first. */
  players: {
    playerId: string
    name: Wording
    group?: string
    mastered: number
    words: ReportCell[]
    /** The oldest first. */
    tests: TestScore[]
  }[]
}

/** One pupil's spelling in all their lists. */
export interface PupilReport {
  name: Wording
  group?: string
  /** How many of the words that they tried stand where. */
  counts: Record<Exclude<Mastery, 'not-tried'>, number>
  /** How many of the mastered ones rest on what. */
  bases: Record<Basis, number>
  /** The oldest first. */
  tests: (TestScore & { list: Wording })[]
  /** The shaky words, the most often missed first. */
  missed: (ReportCell & { language: string })[]
  /** The commonest first. */
  slips: {
    kind: SlipKind
    count: number
    examples: { typed: string; word: string; language: string }[]
  }[]
}
