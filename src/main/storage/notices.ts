import { message } from '#catalogue/message'
import type { Notice } from '#contract/app'
import type { Verdict } from './recovery'
import { TABLES, type TableName } from './tables'

export const UNSAVED: Notice = { id: 'unsaved', kind: 'unsaved', message: message('saved.failing') }
export const IN_USE: Notice = { ...UNSAVED, message: message('saved.in-use') }
export const OVERTAKEN: Notice = { ...UNSAVED, message: message('saved.overtaken') }

export const JOURNAL_NOTICES = {
  broken: { id: 'journal', kind: 'repaired', message: message('saved.broken-journal') },
  outdated: { id: 'journal', kind: 'repaired', message: message('saved.outdated-journal') },
} satisfies Record<string, Notice>

const KINDS = {
  restored: 'repaired',
  salvaged: 'repaired',
  lost: 'repaired',
  newer: 'newer',
  unreadable: 'unsaved',
} as const

/** Without a table, it is about the whole folder. */
export function noticeFor(verdict: Exclude<Verdict, 'fine'>, table?: TableName): Notice {
  const what = message(table ? TABLES[table].label : 'table.all')
  const id = `${what.messageId}/${verdict}`
  return { id, kind: KINDS[verdict], message: message(`saved.${verdict}`, { what }) }
}
