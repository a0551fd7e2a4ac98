import { isBeginner } from '../../../state/app.svelte'
import { settingsFor } from '../../parts/options'

/** The word comes as a book prints it. Some schools begin with capitals instead. */
export function inCapitals(): boolean {
  return isBeginner() && settingsFor('hangman').letters === 'capitals'
}
