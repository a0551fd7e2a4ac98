import { formatLanguage } from '../../format'
import { app } from '../../state/app.svelte'

/** The name of the word's language, unless it is that of the screens. */
export function foreignName(language = 'en'): string | undefined {
  return app.household.locale.startsWith(language) ? undefined : formatLanguage(language)
}
