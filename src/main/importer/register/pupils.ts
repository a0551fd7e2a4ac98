import { message } from '#catalogue/message'
import type { Register, RegisterChange, RegisterColumns, RowDoubt } from '#contract/register'
import type { Question } from '#contract/word-lists'
import { finderOf, matcherOf } from '../../languages/headings'
import { areRealWords } from '../dictionaries'
import { excerpt } from '../reading'
import { isFilled, isSentence, SAMPLE_ROWS, share } from '../table/rows'
import { tidyText } from '../tidy'
import { givenShare, isGroupName, looksLikeName, withoutNumber } from './cells'
import { findColumns, findHeader } from './columns'
import { roleOf } from './headings'

const isPupilWord = matcherOf('pupil')
const isStaffWord = matcherOf('staff')
const isTitleWord = matcherOf('title')
const isSummary = matcherOf('summary')
const OTHER_THINGS = (['summary', 'class', 'group', 'pupil'] as const).map(finderOf)
const PERSONAL_CODE = /^\p{L}{0,3}\d{2,}\p{L}?$|^[^@]+@/u
/** A column with more different values than this holds no roles. */
const MOST_LABELS = 8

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
  const start = (header ?? -1) + 1
  const { columns, ...question } = register.columns
    ? { columns: register.columns }
    : findColumns(headings, rows.slice(start))
  const isSecondLast = roleOf(headings[(columns.last ?? -2) + 1] ?? '') === 'secondLastName'
  const parts = [columns.name, columns.last, isSecondLast ? (columns.last ?? 0) + 1 : undefined]
  const names = rows.map((row) => fullName(parts.map((column) => row[column ?? -1] ?? '')))

  const whyNoPupil = judgeOfRows(rows.slice(start), names.slice(start), columns)
  const doubts: PupilList['doubts'] = {}
  for (const [at, row] of rows.entries()) {
    const name = names[at] ?? ''
    // A printed register has its header on every page.
    const isTitle = at < start || (name !== '' && name === names[start - 1])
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
  const pupils = names.flatMap((name, row) => {
    const group = tidyText(rows[row]?.[columns.group ?? -1] ?? '')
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

/** Tells staff, totals and repeats from pupils, by how a row compares with the others. */
function judgeOfRows(
  body: string[][],
  names: string[],
  columns: RegisterColumns,
): (row: string[], name: string) => RowDoubt | undefined {
  const sample = body.slice(0, SAMPLE_ROWS)
  const named = names.slice(0, SAMPLE_ROWS).filter(Boolean)
  const width = sample.reduce((most, { length }) => Math.max(most, length), 0)
  const others = [...Array(width).keys()].filter((at) => at !== columns.name && at !== columns.last)
  const values = (at: number): number => new Set(sample.map((row) => row[at])).size
  const where = (among: number[], test: (cell: string) => boolean, least: number): number[] =>
    among.filter((at) => share(sample, (row) => test(row[at] ?? '')) >= least)
  const labels = others.filter((at) => values(at) <= MOST_LABELS)
  const roles = where(labels, isPupilWord, 0.25)
  // A column of contacts says "Parent" in every pupil's row.
  const remarks = where(labels, (cell) => !isFilled(cell), 0.5)
  const usual = where(others, isFilled, 0.6)
  const id = where(others, (cell) => PERSONAL_CODE.test(cell), 0.9).find(
    (at) => at !== columns.group && values(at) * 3 >= sample.length && values(at) > 1,
  )
  const areTitled = share(named, hasTitle) > 0.5
  const areNames = share(named, looksLikeName) >= 0.5
  const seen = new Set<string>()

  return (row, name) => {
    const cell = (at: number): string => row[at] ?? ''
    const [, label, remark] = /^([^:]+):|\((.+)\)$/.exec(name) ?? []
    const isStaff =
      roles.some((at) => isFilled(cell(at)) && !isPupilWord(cell(at))) ||
      remarks.some((at) => isStaffWord(cell(at))) ||
      isStaffWord(label ?? remark ?? name) ||
      (!areTitled && hasTitle(name))
    if (isStaff || isSummary(name)) return 'not-pupil'
    if (areNames && (isGroupName(name) || name.endsWith(':') || isSentence(name))) return 'title'

    const gaps = usual.filter((at) => !isFilled(cell(at))).length
    const isSparse = gaps > 1 && gaps * 2 >= usual.length
    const isOdd = areNames && !looksLikeName(name)
    if ((isOdd || gaps > 0 || row === body[0]) && givenShare([name]) === 0) {
      const isAlone = row.filter(isFilled).length === 1
      if ((isOdd || isAlone || isSparse) && namesSomethingElse(name)) return 'not-pupil'
      if ((isOdd && isAlone) || (isSparse && (isOdd || areRealWords([name])))) return 'unlike'
    }
    // An export of contacts has a row for each parent of a pupil.
    const identity = id !== undefined && `${cell(id)} ${name}`
    if (identity && seen.has(identity)) return 'repeated'
    if (identity) seen.add(identity)
    return undefined
  }
}

function hasTitle(name: string): boolean {
  const [first = '', second] = name.split(' ', 2)
  return second !== undefined && isTitleWord(first)
}

/** As "Class average" and "Oak class" do. */
function namesSomethingElse(name: string): boolean {
  return OTHER_THINGS.some((isIn) => isIn(name))
}
