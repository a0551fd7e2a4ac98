import type { Player } from './players'
import type { Span } from './review'
import type { RoundView } from './round'
import type { BoardInfo } from './scores'
import type { Settings } from './settings'
import type { Difficulty, Level } from './setup'

export interface LevelInfo {
  id: Level
  name: string
  range: Span
  par: number
  hardcore: { lives: number; odds: number } | null
}

/** The engine's own figures, so that no screen keeps a second copy. */
export interface Rules {
  levels: LevelInfo[]
  widest: Span
  parScore: number
  lieLimit: number
  hangman: {
    lives: number
    winPoints: number
    lifePoints: number
    boldPoints: number
    cluePercent: number
    difficulties: { id: Difficulty; name: string; multiplier: Span }[]
  }
  thinkWord: { lives: number; lengths: Span }
  clockSeconds: number
  boardSize: number
  boards: BoardInfo[]
  categories: { id: string; name: string }[]
  languages: { code: string; name: string }[]
}

export interface Notice {
  id: string
  kind: 'repaired' | 'newer' | 'unsaved'
  message: string
}

/** What is on show on every screen, and is sent again whenever it changes. */
export interface Household {
  settings: Settings
  players: Player[]
  notices: Notice[]
}

export interface Snapshot extends Household {
  version: string
  rules: Rules
  round: RoundView | null
}

/** Places that the native menu leads to. */
export type Destination =
  'start' | 'rules' | 'leaderboard' | 'statistics' | 'lists' | 'settings' | 'about' | 'shortcuts'

export type AppEvent =
  | { type: 'household'; household: Household }
  | { type: 'round'; round: RoundView }
  | { type: 'go'; to: Destination }

export interface BackupPreview {
  madeAt: string
  parts: { name: string; inBackup: number; added: number }[]
  unreadable: number
}

export const BACKUP_BYTES = 200 * 1024 * 1024
