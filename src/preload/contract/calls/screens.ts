import type { Catalogue, Snapshot } from '../app'
import { pageSchema } from '../paper'
import { id, text } from '../schemas'
import { settingChangesSchema, type Settings } from '../settings'
import type { LetterNames } from '../voice'
import { call, type SavedAs } from './call'

export const screenCalls = {
  snapshot: call('anyone').gives<Snapshot>(),
  /** The messages in the language of the screens. */
  catalogue: call('anyone').gives<Catalogue>(),
  letterNames: call('anyone').gives<LetterNames>(),
  changeSettings: call('depends', settingChangesSchema).gives<Settings>(),
  dismissNotice: call('anyone', id).gives<null>(),

  /** Prints the screen on show. False if cancelled. */
  print: call('anyone', pageSchema).gives<boolean>(),
  /** Saves the screen on show under a suggested name. */
  savePdf: call('anyone', text(200), pageSchema).gives<SavedAs>(),
  copyText: call('anyone', text(10_000)).gives<null>(),
  quit: call('anyone').gives<null>(),
}
