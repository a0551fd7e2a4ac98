import * as v from 'valibot'
import type { BoardInfo } from '#contract/scores'
import type { ModeName, Setup } from '#contract/setup'
import type { Mode } from './mode'
import { guessNumber } from './numbers/guess-number'
import { thinkNumber } from './numbers/think-number'
import { hangman } from './words/hangman'
import { thinkWord } from './words/think-word'

export const MODES: Record<ModeName, Mode> = {
  'guess-number': guessNumber,
  hangman,
  'think-number': thinkNumber,
  'think-word': thinkWord,
}

export const MODE_NAMES = Object.keys(MODES) as ModeName[]

export const BOARDS: BoardInfo[] = Object.values(MODES).flatMap((mode) => mode.boards?.all ?? [])

export const setupSchema: v.GenericSchema<unknown, Setup> = v.union(
  Object.values(MODES).map((mode) => mode.setupSchema),
)

/** The leaderboard that a setup plays for, if it is ranked. */
export function boardFor(setup: Setup): BoardInfo | undefined {
  const id = MODES[setup.mode].boards?.idFor(setup)
  return BOARDS.find((board) => board.id === id)
}
