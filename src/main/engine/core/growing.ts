import type { GenericSchema } from 'valibot'
import type { Message } from '#catalogue/message'
import type { Path } from '#contract/path'
import type { SettingsFor } from '#contract/settings'
import type { ModeName, Setup } from '#contract/setup'
import type { Course } from '../words/course'

// The parts of a game's table by which a child's rounds add up to something.

/** A word whose picture goes into the album. */
export interface FoundWord {
  picture: string
  word: string
  language: string
}

export interface WordStickers<Mode extends ModeName, State> {
  /** The word of a finished round, if it has a picture and was found by thinking. */
  found(state: State): FoundWord | undefined
  /** Deals the words of a category that have a picture. */
  setup(settings: SettingsFor<Mode>, category: string): Setup<Mode>
}

/** Something that luck alone seldom does. */
export interface Feat<Mode extends ModeName, State> {
  /** The name of its sticker's picture, which no other feat has. */
  picture: string
  name: Message
  /** In how many rounds running it has to be done. */
  times: number
  /** Undefined for a finished round that tells nothing either way. */
  isDone(state: State): boolean | undefined
  setup: Setup<Mode>
  /** A beginner's album keeps a place for these feats, and anyone else's for the others. */
  forBeginners?: boolean
}

/** What a beginner learns in a game, and the lessons that follow from it. */
export interface Learning<State, Learnt> {
  schema: GenericSchema<unknown, Learnt>
  nothing: Learnt
  after(learnt: Learnt, state: State): Learnt
  /** The course is that of the language in which the child plays. */
  path(learnt: Learnt, course: Course): Omit<Path, 'mode'>
}
