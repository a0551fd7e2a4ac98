import { message } from '#catalogue/message'
import type { Register, RegisterChange, RegisterColumns, RowDoubt } from '#contract/register'
import type { Question } from '#contract/word-lists'
import { excerpt } from '../doubts'
import { SAMPLE_ROWS, share } from '../table/rows'
import { tidyText } from '../tidy'
import { withoutNumber } from './cells'
import { findColumns } from './columns'
import { findFirstPupil, findHeader, roleOf } from './headings'
import { judgeOfRows } from './other-rows'

/** Who is in a register, before anybody is compared with the players. */
export interface PupilList extends Partial<Question<RegisterChange>> {
  header: number | null
  columns: RegisterColumns
  /** As the teacher has them, or else the rows that seem to be no pupil's. */
  leftOut: number[]
  /** Why a row is left out or names nobody, by its index. */
  doubts: Record<number, RowDoubt>
  /** Full names, first name first wherever the file tells which that is. */
  pupils: { row: number; name: string; group?: string }[]
}

/** Finds the header, the columns and the pupils, except where the teacher has said what they are. */
export function listPupils(register: Register): PupilList {
  const { rows, hidden = [], header = findHeader(rows) } = register
  const headings = rows[header ?? -1] ?? []
  const start = header === null ? findFirstPupil(rows) : header + 1
  const { columns, ...question } = register.columns
    ? { columns: register.columns }
    : findColumns(headings, rows.slice(start))
  const isSecondLast = roleOf(headings[(columns.last ?? -2) + 1] ?? '') === 'secondLastName'
  const parts = [columns.name, columns.last, isSecondLast ? (columns.last ?? 0) + 1 : undefined]
  const names = rows.map((row) => fullName(parts.map((column) => row[column ?? -1] ?? '')))

  const whyNoPupil = judgeOfRows(headings, rows.slice(start), names.slice(start), columns)
  const doubts: PupilList['doubts'] = {}
  for (const [at, row] of rows.entries()) {
    const name = names[at] ?? ''
    // A printed register has its header on every page.
    const isTitle = at < start || (name !== '' && name === names[header ?? -1])
    const doubt = isTitle ? 'title' : name === '' ? 'no-name' : whyNoPupil(row, name)
    if (doubt && at !== header) doubts[at] = doubt
  }
  for (const at of hidden) if (at >= start) doubts[at] ??= 'hidden'

  const isNameless = (at: number): boolean =>
    at === header || doubts[at] === 'title' || doubts[at] === 'no-name'
  const leftOut =
    register.leftOut ??
    Object.keys(doubts)
      .map(Number)
      .filter((at) => !isNameless(at))
  const out = new Set(leftOut)
  const groups = groupsOf(rows, headings, start, columns.group)
  const pupils = names.flatMap((name, row) => {
    const group = groups[row]
    return out.has(row) || isNameless(row) ? [] : { row, name, ...(group && { group }) }
  })
  const odd = register.leftOut ? undefined : leftOut.find((at) => doubts[at] === 'unlike')
  const oddQuestion = odd !== undefined && {
    unsure: message('register.unsure.row', { name: excerpt(names[odd] ?? '') }),
    answers: [
      { label: message('reader.unsure.right'), change: { leftOut } },
      {
        label: message('register.is-pupil'),
        change: { leftOut: leftOut.filter((at) => at !== odd) },
      },
    ],
  }
  const listed = new Set(pupils.map(({ row }) => row))
  const standing = Object.entries(doubts).filter(([at]) => !listed.has(Number(at)))
  return {
    header,
    columns,
    leftOut,
    doubts: Object.fromEntries(standing),
    pupils,
    ...oddQuestion,
    ...question,
  }
}

/** Turns "Okafor, Amara" round. Empty if it has no letter. */
function fullName(parts: string[]): string {
  const turned = parts.map((part) => withoutNumber(part).replace(/^([^,]+),(.*)$/, '$2 $1'))
  const full = tidyText(turned.join(' '))
  return /\p{L}/u.test(full) ? full : ''
}

/** Year 4 beside class B is the group 4B, and year 5 has another B. */
function groupsOf(rows: string[][], headings: string[], start: number, column = -1): string[] {
  const body = rows.slice(start, start + SAMPLE_ROWS)
  const holds = (at: number, pattern: RegExp): boolean =>
    ['year', 'class', 'group'].includes(roleOf(headings[at] ?? '') ?? '') &&
    share(body, (row) => pattern.test(row[at] ?? '')) > 0.7
  const year = [column - 1, column].find(
    (at) => holds(at, /^\d{1,2}[°ºª]?$/) && holds(at + 1, /^\p{L}$/u),
  )
  const parts = year === undefined || column < 0 ? [column] : [year, year + 1]
  return rows.map((row) => tidyText(parts.map((at) => row[at] ?? '').join('')))
}
