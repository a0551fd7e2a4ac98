import type { Message } from '#catalogue/message'
import type { Notice } from '#contract/app'
import { openFiles, type Changes, type Files, type OpenFile } from './files'
import { indexLists } from './list-index'
import { IN_USE, noticeFor, OVERTAKEN, UNSAVED } from './notices'
import { openFolder, readFolder, type Opening } from './opening'
import type { DeviceRow } from './rows'
import type { Writer } from './saved-file'
import { createSaver, isUnsaved, type Saver } from './saver'
import { openTable, type Table } from './table'
import { TABLE_NAMES, TABLES, type RowOf, type TableName } from './tables'

type Tables = { [Name in TableName]: Table<RowOf<Name>> }

/** Changes that reach the disk together or not at all. Nothing saves itself while one is open. */
export interface Action {
  changes: Changes
  rollBack(): void
  end(): void
}

/** All that is saved in one folder. */
export interface Profile extends Tables {
  folder: string
  files: Files
  begin(): Action
  /** Saves every change now, and says whether that succeeded. Locked files are left out. */
  save: Saver['save']
  /** What keeps everything from being saved, if that is not the disk. */
  obstacle(): Message | undefined
  /** The files that a backup would hold, and whose changes have not reached the disk. */
  unsavedWork(): OpenFile[]
  notices(): Notice[]
  dismiss(noticeId: string): void
}

const NO_SAVER: Saver = {
  saveSoon: () => undefined,
  repairSoon: () => undefined,
  save: async () => false,
}

/** The profile of a folder that is this process's to save in, unless another computer has it. */
export function openProfile(
  folder: string,
  write: Writer,
  onNotices: () => void,
  isInUse = false,
): Profile {
  const opening: Opening = isInUse
    ? { ahead: readFolder(folder).ahead, lock: 'in-use' }
    : openFolder(folder)
  return createProfile(folder, opening, write, onNotices)
}

/** Without a writer it saves nothing, by itself or when asked. */
export function createProfile(
  folder: string,
  opening: Opening,
  write?: Writer,
  onNotices: () => void = () => undefined,
): Profile {
  let obstacle = opening.lock === 'in-use' ? IN_USE : opening.lock && noticeFor(opening.lock)
  const notices = new Map<string, Notice>()

  function tell(notice: Notice): void {
    notices.set(notice.id, notice)
    queueMicrotask(onNotices)
  }

  function dismiss(noticeId: string): void {
    if (notices.delete(noticeId)) queueMicrotask(onNotices)
  }

  const files = openFiles(folder, opening, {
    opened({ table, verdict }) {
      // What is derived is simply worked out again.
      const isNoLoss = verdict === 'fine' || (verdict === 'lost' && TABLES[table].derived)
      if (!isNoLoss) tell(noticeFor(verdict, table))
      if (files.pending.size > 0) saver.repairSoon()
    },
    changed(file, before) {
      if (file.table === 'lists') indexLists(profile, before, file.rows)
      saver.saveSoon()
    },
  })
  const saver = !write
    ? NO_SAVER
    : createSaver(
        files,
        (commit) => write({ ...commit, folder }),
        opening.first,
        (outcome) => {
          obstacle = outcome === 'overtaken' ? OVERTAKEN : undefined
          if (outcome === 'saved') dismiss(UNSAVED.id)
          else tell(obstacle ?? UNSAVED)
        },
      )
  for (const notice of opening.notices ?? []) tell(notice)
  if (obstacle) tell(obstacle)
  if (opening.first) saver.repairSoon()

  function begin(): Action {
    const changes: Changes = new Map()
    files.actions.add(changes)
    return {
      changes,
      rollBack() {
        for (const [file, before] of changes)
          files.pending.add(Object.assign(file, { rows: before }))
      },
      end: () => void files.actions.delete(changes),
    }
  }

  const tables = TABLE_NAMES.map((name) => [name, openTable(files, name)])
  const profile: Profile = {
    ...(Object.fromEntries(tables) as Tables),
    folder,
    files,
    begin,
    save: saver.save,
    obstacle: () => obstacle?.message as Message | undefined,
    unsavedWork: () =>
      [...files.pending].filter((file) => isUnsaved(file) && TABLES[file.table].merge),
    notices: () => [...notices.values()],
    dismiss,
  }
  return profile
}

/** What belongs to this computer alone. */
export function deviceOf(profile: Profile): DeviceRow {
  return profile.device.get('device') ?? { id: 'device' }
}

export function updateDevice(profile: Profile, changes: Partial<DeviceRow>): void {
  profile.device.put({ ...deviceOf(profile), ...changes })
}
