import { randomUUID } from 'node:crypto'
import type { Notice } from '#contract/app'
import type { Recovery, Row } from './recovery'
import type { DeviceRow } from './rows'
import { openTable, type Table, type TableSpec } from './table'
import { TABLE_NAMES, TABLES, type TableName } from './tables'

// Long enough for the move's answer to be painted before the disk is touched.
const SAVE_DELAY_MS = 40
const RETRY_DELAY_MS = 5000

type Tables = {
  [Name in TableName]: (typeof TABLES)[Name] extends TableSpec<infer Known> ? Table<Known> : never
}

/** All that is saved in one folder. */
export interface Profile extends Tables {
  /** Saves every change now, and says whether all of them are on disk. */
  save(): boolean
  notices(): Notice[]
  dismiss(noticeId: string): void
}

const UNSAVED: Notice = {
  id: 'unsaved',
  kind: 'unsaved',
  message:
    'Saving failed: the disk may be full or read-only. What was saved before is safe, and Guesswork keeps trying.',
}

function noticeFor(name: TableName, verdict: Recovery<Row>['verdict']): Notice | undefined {
  const file = `The file with your ${TABLES[name].label}`
  const told = (kind: Notice['kind'], message: string): Notice => ({ id: name, kind, message })
  return {
    fine: undefined,
    restored: told('repaired', `${file} was damaged, so Guesswork restored its spare copy.`),
    salvaged: told(
      'repaired',
      `${file} was damaged. Guesswork kept all it could read, and set the old file aside.`,
    ),
    newer: told(
      'newer',
      `${file} comes from a newer Guesswork. It is left untouched, so changes to it won’t be saved until you update.`,
    ),
    unreadable: told(
      'unsaved',
      `${file} can’t be opened. It is left untouched, so changes to it won’t be saved for now.`,
    ),
  }[verdict]
}

export function openProfile(folder: string, onNotices: () => void): Profile {
  const notices = new Map<string, Notice>()
  const failing = new Set<TableName>()
  let timer: NodeJS.Timeout | undefined

  function tell(notice: Notice): void {
    notices.set(notice.id, notice)
    queueMicrotask(onNotices)
  }

  function dismiss(noticeId: string): void {
    if (notices.delete(noticeId)) queueMicrotask(onNotices)
  }

  function saveSoon(): void {
    timer ??= setTimeout(save, failing.size > 0 ? RETRY_DELAY_MS : SAVE_DELAY_MS).unref()
  }

  function save(): boolean {
    clearTimeout(timer)
    timer = undefined
    return TABLE_NAMES.map((name) => tables[name].save()).every(Boolean)
  }

  function open(name: TableName): Table<Row> {
    return openTable<Row>(folder, name, TABLES[name], {
      opened(verdict) {
        const notice = noticeFor(name, verdict)
        if (notice) tell(notice)
      },
      changed: saveSoon,
      saved(succeeded) {
        if (succeeded) {
          if (failing.delete(name) && failing.size === 0) dismiss(UNSAVED.id)
          return
        }
        if (failing.size === 0) tell(UNSAVED)
        failing.add(name)
        saveSoon()
      },
    })
  }

  const tables = Object.fromEntries(TABLE_NAMES.map((name) => [name, open(name)])) as Tables
  return { ...tables, save, notices: () => [...notices.values()], dismiss }
}

/** What belongs to this computer alone. */
export function deviceOf(profile: Profile): DeviceRow {
  const device = profile.device.get('device') ?? { id: 'device', origin: randomUUID() }
  if (!profile.device.get(device.id)) profile.device.put(device)
  return device
}
