import { LIST_PREFIX } from '../games/hangman/Options.svelte'
import { app, change } from '../state/app.svelte'
import { startRound } from '../state/rounds'

export function playList(id: string): Promise<void> {
  change({ words: LIST_PREFIX + id, evil: false })
  return startRound({ mode: 'hangman', list: id, strict: app.settings.strict })
}

/** Hangman goes back to the built-in words if it was set to this list. */
export function forgetList(id: string): void {
  if (app.settings.words === LIST_PREFIX + id) change({ words: '' })
}
