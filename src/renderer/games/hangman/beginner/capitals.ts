import { app, isBeginner } from '../../../state/app.svelte'

/** The word comes as a book prints it. Some schools begin with capitals instead. */
export function inCapitals(): boolean {
  return isBeginner() && app.settings.letters === 'capitals'
}
