import * as v from 'valibot'
import { BACKUP_BYTES } from '../backup'
import {
  MOST_RESULTS_FILES,
  pupilChangesSchema,
  weekChangesSchema,
  type Classroom,
  type OpenedResults,
  type Week,
} from '../class'
import type { PinStatus } from '../pin'
import { periodSchema, type ListReport, type PupilReport } from '../progress'
import { registerSchema, type RegisterPreview, type RegisterTable } from '../register'
import { id } from '../schemas'
import { bytes, call, typed, type SavedAs } from './call'
import { fileToRead } from './library'

const ids = v.pipe(v.array(id), v.maxLength(1000))
const resultsFiles = v.pipe(
  v.array(v.object({ name: typed, bytes: bytes(BACKUP_BYTES) })),
  v.maxLength(MOST_RESULTS_FILES),
)

export const classroomCalls = {
  /** The register as it is first shown, and the cells that the next two calls take. */
  readRegister: call('anyone', fileToRead).gives<RegisterPreview & { table: RegisterTable }>(),
  previewRegister: call('anyone', registerSchema).gives<RegisterPreview>(),
  /** Gives the number added. Those who are here already get their new groups. */
  addPupils: call('adult', registerSchema, pupilChangesSchema).gives<number>(),
  changePupils: call('adult', ids, pupilChangesSchema).gives<null>(),
  deletePupils: call('adult', ids).gives<null>(),
  deletePlayer: call('adult', id).gives<null>(),

  classroom: call('anyone').gives<Classroom>(),
  nameClass: call('adult', typed).gives<null>(),
  thisWeek: call('anyone').gives<Week>(),
  saveWeek: call('adult', weekChangesSchema).gives<Week>(),
  /** For everyone, or for one group. */
  exportClass: call('adult', v.optional(id)).gives<SavedAs>(),
  openClassFile: call('adult', bytes(BACKUP_BYTES)).gives<Week>(),
  /** Erases a class that a file has brought. */
  removeClass: call('adult', id).gives<null>(),
  /** For a class, or else the one whose file was opened last, with the work of any guests. */
  exportResults: call('anyone', v.optional(id), v.optional(ids)).gives<SavedAs>(),
  /** With, by a stranger's key, the id of the pupil whose work it is. */
  openResults: call('adult', resultsFiles, v.optional(v.record(id, id))).gives<OpenedResults[]>(),

  /** For a list, a period and a group. Without a group it has every player, and with an empty one those who are in none. */
  listReport: call('adult', id, v.optional(periodSchema), v.optional(id)).gives<ListReport>(),
  /** For a player and a period. */
  pupilReport: call('adult', id, v.optional(periodSchema)).gives<PupilReport>(),
  exportReport: call('adult', id, v.optional(periodSchema), v.optional(id)).gives<SavedAs>(),

  pinStatus: call('anyone').gives<PinStatus>(),
  /** From then on, an adult's calls are refused with `pin-needed` until `unlock` is given the PIN. */
  setPin: call('adult', typed).gives<null>(),
  removePin: call('adult').gives<null>(),
  unlock: call('anyone', typed).gives<null>(),
  /** Does nothing but need the PIN, for what the page holds itself. */
  askForAdult: call('adult').gives<null>(),
  lock: call('anyone').gives<null>(),
  /** Removes a forgotten PIN, once the reset folder has been made. */
  resetPin: call('anyone').gives<null>(),
}
