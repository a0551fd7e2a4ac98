/** For a backup's player, the id of the player here that they are, or null for somebody new. */
export type Matches = Record<string, string | null>

export interface BackupPlayer {
  /** Their id in the backup. */
  id: string
  name: Wording
  /** The id of the player here that they are taken for. */
  match: string | null
  by?: 'identity' | 'name' | 'choice'
}

export interface BackupPreview {
  madeAt: string
  /** `added` counts the rows that are new here, or newer than those here. */
  parts: { name: Wording; inBackup: number; added: number }[]
  unreadable: number
  players: BackupPlayer[]
  /** The players here whom those can be matched with. */
  present: { id: string; name: Wording }[]
  /** Lists that differ here and in the backup. Both versions are kept. */
  keptTwice: string[]
  /** Why it cannot be restored with these matches. */
  problem?: Wording
}

export const BACKUP_BYTES = 200 * 1024 * 1024
/** A backup reaches the main process in pieces of this size, so that none holds it up. */
export const PIECE_BYTES = 4 * 1024 * 1024

/** The bytes, or a `File`. The main process gets only its size, once the pieces have been sent. */
export type BackupFile = Uint8Array | { size: number }
