export const PIN_DIGITS = { least: 4, most: 12 }

/** How long the PIN holds after it was typed, or after the last call that needed it. */
export const UNLOCKED_MINUTES = 5

/** The code of the refusal that a guarded call gets until `unlock` has been given the PIN. */
export const PIN_NEEDED = 'pin-needed'

/** The empty folder that an adult makes to be let past a forgotten PIN. */
export const RESET_FOLDER = 'reset-pin'

export interface PinStatus {
  isSet: boolean
  /** Where the reset folder has to be made. */
  folder: string
}
