import type { AvatarName, Stage } from './beginner'

export const COLOURS = ['teal', 'coral', 'gold', 'violet', 'green', 'blue'] as const
export type Colour = (typeof COLOURS)[number]

export const NAME_LENGTH = 24
export const MOST_PLAYERS = 200

export interface Player {
  id: string
  name: Wording
  initials: string
  colour: Colour
  avatar?: AvatarName
  /** Absent until it has been asked. */
  stage?: Stage
  /** A class or a set within it. */
  group?: string
  /** The name of their class, if another computer's teacher keeps it. */
  otherClass?: string
  /** The player that the game starts with, until they are given a name. */
  unnamed?: boolean
}

export interface PlayerDraft {
  /** Absent for a new player. */
  id?: string
  name: string
  /** Taken from the name when empty. */
  initials: string
  colour: Colour
  /** Both stay as they were when absent. Null takes the picture away. */
  avatar?: AvatarName | null
  stage?: Stage
}
