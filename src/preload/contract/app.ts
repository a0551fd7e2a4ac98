import type { Merged, TypeOf } from './games'
import type { Player } from './players'
import type { RoundView } from './round'
import type { LeaderboardInfo } from './scores'
import type { Settings } from './settings'
import type { ModeName, Setup } from './setup'

/** The levels at which players can be compared, and the id of the one offered first. */
export interface ContestLevels {
  levels: { id: string; name: Wording; setup: Setup }[]
  usual: string
}

/** What a game can do. */
export interface GameInfo {
  mode: ModeName
  /** The setup that starts today's puzzle. */
  daily?: Setup
  clock?: ContestLevels
  match?: ContestLevels
  teams?: ContestLevels
}

/** What the current player's options make of one game. */
export interface GameOptions {
  setup: Setup
  /** Options that cannot apply beside the others. */
  unavailable: (keyof Settings)[]
}

/** Every ICU message of one language, by id. */
export interface Catalogue {
  locale: string
  messages: Record<string, string>
}

/** The engine's own figures, so that no screen keeps a second copy. */
export interface Figures extends Merged<TypeOf<ModeName, 'figures'>> {
  /** Their setups, like the categories, are in the language of the current player's words. */
  modes: GameInfo[]
  /** Codes of the languages that the screens speak. */
  screenLanguages: string[]
  /** Codes of the languages that have built-in words. */
  wordLanguages: string[]
  clockSeconds: number
  boardSize: number
  /** Boards with the same `groupId` are listed together, and `levelId` tells them apart. */
  boards: (LeaderboardInfo & { groupId: string; levelId: string })[]
  categories: { id: string; name: Wording; picture: string }[]
  languages: { code: string; name: string }[]
}

export interface Notice {
  id: string
  kind: 'repaired' | 'newer' | 'unsaved'
  message: Wording
}

/** What is on show on every screen, and is sent again whenever it changes. */
export interface Overview {
  settings: Settings
  /** The language of the screens, with `system` worked out. */
  locale: string
  /** The language of the built-in words, with `screens` worked out. */
  wordsLanguage: string
  games: GameOptions[]
  /** Of the list that Spell it would deal from, if that is a starter list. */
  starterStage?: Wording
  players: Player[]
  notices: Notice[]
  /** When the restore that can be undone took place. */
  restoredAt?: string
  /** It was no backup, but pupils' results. */
  restoredResults?: boolean
}

export interface Snapshot extends Overview {
  version: string
  rules: Figures
  round: RoundView | null
}

/** Places that the native menu leads to. */
export type Destination =
  'start' | 'rules' | 'leaderboard' | 'statistics' | 'lists' | 'settings' | 'about' | 'shortcuts'

export type AppEvent =
  | { type: 'overview'; overview: Overview }
  | { type: 'round'; round: RoundView }
  | { type: 'go'; to: Destination }
