import type { Span } from './review'
import type { Difficulty, Level } from './setup'

export const THEMES = ['system', 'light', 'dark'] as const
export const LAYOUTS = ['abc', 'qwerty', 'azerty'] as const
export const PICTURES = ['gallows', 'balloons'] as const
export const ZOOM_LIMITS = { min: 0.75, max: 2, step: 0.25 } as const

export interface Settings {
  theme: (typeof THEMES)[number]
  layout: (typeof LAYOUTS)[number]
  picture: (typeof PICTURES)[number]
  /** 0 to 1. */
  volume: number
  muted: boolean
  zoom: number
  playerId: string

  guessLevel: Level | 'custom'
  guessRange: Span
  hardcore: boolean
  thinkLevel: Level | 'custom'
  thinkRange: Span
  oneLie: boolean
  /** A built-in category, `list:` and a list's id, or empty for all categories. */
  words: string
  difficulty: Difficulty
  strict: boolean
  evil: boolean
  wordLength: number
}
