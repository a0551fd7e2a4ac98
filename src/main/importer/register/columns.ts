import { message } from '#catalogue/message'
import type { RegisterChange, RegisterColumns } from '#contract/register'
import type { Question } from '#contract/word-lists'
import { matcherOf } from '../../languages/headings'
import { excerpt } from '../doubts'
import { isCapitalised, SAMPLE_ROWS, share } from '../table/rows'
import {
  givenShare,
  isFullName,
  isGroupName,
  isPupilRole,
  isStaffRole,
  lettersTaken,
  looksLikeName,
  withoutNumber,
} from './cells'
import { isPlainHeading, NAME_ROLES, roleOf, type Role } from './headings'

const ROWS_COMPARED = 20
const MOST_NAME_COLUMNS = 8
const isSex = matcherOf('sex')

interface Column {
  at: number
  heading: string
  role: Role | undefined
  /** The filled ones, from the first rows. */
  cells: string[]
  isFull: boolean
  repeats: boolean
}

/** Headings say what a column is for, and its contents have to bear that out. */
export function findColumns(
  headings: string[],
  body: string[][],
): { columns: RegisterColumns } & Partial<Question<RegisterChange>> {
  const rows = body.slice(0, SAMPLE_ROWS)
  const all = describe(headings, rows)
  const { name, last, isGuess, rival } = nameColumns(all, rows)
  const others = all.filter((column) => column !== name && column !== last)
  const group = groupColumn(others)
  const columns = { name: name?.at, last: last?.at, group: group?.at }
  const asking = (
    unsure: Wording,
    ...instead: [Wording, RegisterColumns][]
  ): ReturnType<typeof findColumns> => ({
    columns,
    unsure,
    answers: [[message('reader.unsure.right'), columns] as const, ...instead].map(
      ([label, chosen]) => ({ label, change: { columns: chosen } }),
    ),
  })
  const exampleOf = ({ cells: [first = ''] }: Column): string => excerpt(first)

  if (name && last && isGuess) {
    return asking(message('register.unsure.order', { name: exampleOf(name) }), [
      message('register.name-is', { name: `${exampleOf(last)} ${exampleOf(name)}` }),
      { ...columns, name: last.at, last: name.at },
    ])
  }
  if (name && rival) {
    return asking(message('register.unsure.name', { name: exampleOf(name) }), [
      message('register.name-is', { name: exampleOf(rival) }),
      { ...columns, name: rival.at },
    ])
  }
  // "Ada, Oak" and "Ben, Oak" are a family or a group.
  const missed = [...others, ...(last ? [last] : [])].find(
    (column) => !column.role && (column.heading ? dividesPupils(column) : mayBeGroups(column)),
  )
  if (group || !missed) return { columns }
  const heading = excerpt(missed.heading) || exampleOf(missed)
  return asking(message('register.unsure.group', { heading }), [
    message('register.are-groups'),
    { name: name?.at, last: missed === last ? undefined : last?.at, group: missed.at },
  ])
}

function describe(headings: string[], rows: string[][]): Column[] {
  const width = rows.reduce((most, { length }) => Math.max(most, length), headings.length)
  return Array.from({ length: width }, (_, at) => {
    const heading = headings[at] ?? ''
    const cells = rows.flatMap((row) => row[at]?.trim() || [])
    const areLabels =
      share(cells, (cell) => isSex(cell) || isPupilRole(cell) || isStaffRole(cell)) > 0.7
    return {
      at,
      heading,
      role: areLabels ? 'private' : roleOf(heading),
      cells,
      isFull: cells.length * 2 >= rows.length,
      repeats: cells.length > 2 && new Set(cells).size * 2 <= cells.length,
    }
  })
}

function holdsNames({ cells, isFull, repeats }: Column): boolean {
  return isFull && share(cells, looksLikeName) > 0.5 && !(repeats && cells.length > 4)
}

/** A login is in small letters or has a capital inside, or is pieced together from the names. */
function holdsLogins(column: Column, names: Column[], rows: string[][]): boolean {
  if (share(column.cells, (cell) => cell.includes(' ')) > 0.3) return false
  const others = names.filter((other) => other !== column)
  const isProper = (cell: string): boolean =>
    isCapitalised(cell) && !/\p{Ll}{2}\p{Lu}|\./u.test(cell)
  const [own = 0, ...theirs] = [column, ...others].map(({ cells }) => share(cells, isProper))
  if (own < 0.4 && theirs.some((each) => each > 0.6)) return true
  return others.some((one) =>
    others.some((other) => one !== other && loginPieces(column, one, other, rows).length > 0),
  )
}

/** For each row, how many letters its login takes from the two names. Empty unless most do so. */
function loginPieces(login: Column, one: Column, other: Column, body: string[][]): number[][] {
  const rows = body.slice(0, ROWS_COMPARED)
  const pieces = rows
    .map((row) => lettersTaken(row[login.at] ?? '', row[one.at] ?? '', row[other.at] ?? ''))
    .filter((each) => each !== undefined)
  return pieces.length * 2 > rows.length ? pieces : []
}

function nameColumns(
  all: Column[],
  rows: string[][],
): { name?: Column; last?: Column; isGuess?: boolean; rival?: Column } {
  const isHeaded = ({ role, cells }: Column): boolean =>
    NAME_ROLES.includes(role) &&
    cells.length * 3 >= rows.length &&
    share(cells, looksLikeName) > 0.5
  const likely = all
    .filter((column) => isHeaded(column) || (!column.role && holdsNames(column)))
    .sort((a, b) => Number(!a.role) - Number(!b.role))
    .slice(0, MOST_NAME_COLUMNS)
  const names = likely.filter((column) => !holdsLogins(column, likely, rows))
  const headed = (...roles: Role[]): Column | undefined =>
    roles.flatMap((role) => names.filter((column) => column.role === role))[0]
  const [first, last, whole] = [
    headed('firstName'),
    headed('lastName'),
    headed('fullName', 'name', 'pupil'),
  ]
  const half = first ?? last
  if (first && last) return { name: first, last }
  if (half) {
    // Beside "Vorname" a plain "Name" is the last name, and beside "Apellidos" it is the first.
    const rest = whole ?? names.find(({ role, at }) => !role && Math.abs(at - half.at) === 1)
    const hasHalf = (row: string[]): boolean =>
      ` ${row[rest?.at ?? -1]} `.replace(',', ' ').includes(` ${row[half.at]} `)
    if (!rest || share(rows, hasHalf) > 0.5) return { name: rest ?? half }
    return first ? { name: first, last: rest } : { name: rest, last }
  }
  if (whole) return { name: whole }

  const [one, other] = withoutLeadingGroups(names)
  // Names with numbers in them, such as "Pupil 7", have only their heading to go by.
  if (!one)
    return {
      name:
        all.find(({ role }) => NAME_ROLES.includes(role)) ??
        all.find(({ role, cells }) => !role && cells.some((cell) => /\p{L}/u.test(cell))),
    }
  const areLastNames = other && givenShare(one.cells) === 0 && givenShare(other.cells) > 0
  if (!other) return { name: one }
  if (isWhole(one) && !areLastNames) {
    const isHalf =
      givenShare(one.cells) === 0 && !isWhole(other) && !one.cells.join('').includes(',')
    if (isHalf) return { name: other, last: one, isGuess: true }
    return { name: one, rival: isWhole(other) && !other.repeats ? other : undefined }
  }
  if (isWhole(other) && givenShare(other.cells) === 0 && givenShare(one.cells) === 0) {
    return { name: one, last: other, isGuess: true }
  }
  const lead = leadAsFirstName(one, other, all, rows)
  // Some last names are first names too, so it takes more than one to turn the columns round.
  const isGuess = Math.abs(lead) < Math.max(lead < 0 ? 2 : 1, rows.length / 8)
  return lead < 0 ? { name: other, last: one, isGuess } : { name: one, last: other, isGuess }
}

function isWhole({ cells }: Column): boolean {
  return share(cells, isFullName) > 0.7
}

/** In a short register, a word that only two pupils share may be their group. */
function mayBeGroups({ cells, isFull }: Column): boolean {
  const isShared = new Set(cells).size <= cells.length * 0.7
  return isFull && isShared && cells.every(isLabel) && givenShare(cells) === 0
}

/** Such a column is no part of the names if those after it are complete without it. */
function withoutLeadingGroups(names: Column[]): Column[] {
  const [first, ...rest] = names
  const areComplete = rest.length > 1 || rest.some(isWhole)
  return first && mayBeGroups(first) && areComplete ? rest : names
}

/** The signs that `one` holds the first names, less those that `other` does. A known name is 1. */
function leadAsFirstName(one: Column, other: Column, all: Column[], rows: string[][]): number {
  const given = ({ cells }: Column): number => Math.round(givenShare(cells) * cells.length)
  const inCapitals = ({ cells }: Column): number =>
    Number(share(cells, (cell) => !/\p{Ll}/u.test(withoutNumber(cell))) > 0.8)
  // A login begins with the first name, or with its initial.
  const leads = (first: Column, last: Column): boolean =>
    all.some((login) => loginPieces(login, first, last, rows).some(([, taken = 0]) => taken > 3))
  const signsFor = (first: Column, last: Column): number =>
    given(first) + 2 * (inCapitals(last) + Number(leads(first, last)))
  return signsFor(one, other) - signsFor(other, one)
}

function groupColumn(columns: Column[]): Column | undefined {
  const usable = columns.filter(
    ({ cells, isFull }) =>
      isFull &&
      share(cells, ({ length }) => length <= 40) > 0.5 &&
      !(cells.length > 8 && new Set(cells).size === cells.length),
  )
  // "Grade" heads marks as well as years.
  const areMarks = ({ cells }: Column): boolean =>
    share(cells, (cell) => /^([A-F][+*-]?|\d+[.,]\d+|\d+ ?%|1[4-9]|[2-9]\d|100)$/.test(cell)) > 0.5
  const headed = (['group', 'class', 'year'] as const).flatMap((role) =>
    usable.filter((column) => column.role === role && !(role === 'year' && areMarks(column))),
  )
  const unheaded = usable.filter(({ role }) => !role)
  const byLook = unheaded
    .filter(({ cells }) => share(cells, isGroupName) > 0.7 && !areCounted(cells))
    .sort((a, b) => Number(b.repeats) - Number(a.repeats))[0]
  const closer = headed.filter(({ role }) => role !== 'year')
  return (
    closer.find(({ heading }) => isPlainHeading(heading)) ??
    closer[0] ??
    byLook ??
    headed[0] ??
    unheaded.find((column) => !column.heading && column.repeats && column.cells.every(isLabel))
  )
}

/** A1, A2 and A3 are ids. */
function areCounted(cells: string[]): boolean {
  const stems = new Set(cells.map((cell) => cell.replace(/\d+$/, '')))
  return cells.length > 2 && stems.size === 1 && new Set(cells).size === cells.length
}

function isLabel(cell: string): boolean {
  return /^\d{1,2}$|^\p{L}[^@]+$/u.test(cell) && !/^(yes|no|true|false)$/i.test(cell)
}

/** Words such as Oak and Elm, each of which several pupils share. */
function dividesPupils({ cells, isFull, repeats }: Column): boolean {
  const isWord = (cell: string): boolean => isLabel(cell) && /\p{L}/u.test(cell)
  return isFull && repeats && new Set(cells).size > 1 && cells.every(isWord)
}
