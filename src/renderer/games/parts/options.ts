import type { Settings, SettingsFor } from '#contract/settings'
import type { ModeName } from '#contract/setup'
import { app } from '../../state/app.svelte'
import type { SetupOf } from '../types'

/** A game's own options, and the settings that all games share. */
export const settingsFor: <Mode extends ModeName>(mode: Mode) => SettingsFor<Mode> = () =>
  app.settings

/** The setup that the player's remembered options make. */
export function chosenSetup<Mode extends ModeName>(mode: Mode): SetupOf<Mode> {
  return app.overview.games.find(({ setup }) => setup.mode === mode)?.setup as SetupOf<Mode>
}

/** Whether an option can apply beside the others that are chosen for a mode. */
export function isAvailable(mode: ModeName, option: keyof Settings): boolean {
  return app.overview.games.some(
    ({ setup, unavailable }) => setup.mode === mode && !unavailable.includes(option),
  )
}

export function hasLeaderboards(mode: ModeName): boolean {
  return app.rules.boards.some(({ setup }) => setup.mode === mode)
}
