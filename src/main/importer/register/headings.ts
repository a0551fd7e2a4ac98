import { asTerm, termsFor } from '../../languages/headings'
import { areRealWords, differInScript } from '../dictionaries'
import { isFilled, SAMPLE_ROWS, share } from '../table/rows'
import { givenShare, isFullName, isGroupName } from './cells'

const TERMS = [
  'private',
  'pupil',
  'name',
  'year',
  'class',
  'group',
  'firstName',
  'lastName',
  'secondLastName',
] as const

export type Role = (typeof TERMS)[number] | 'fullName'

// Where languages disagree, the later term wins.
const ROLES = new Map(TERMS.flatMap((term) => termsFor(term).map((each) => [asTerm(each), term])))
const LONGEST_TERM = 3
const ROWS_SEARCHED = 20

export const NAME_ROLES: readonly (Role | undefined)[] = [
  'fullName',
  'firstName',
  'lastName',
  'name',
  'pupil',
]

/** Whether the heading is just a term, with no other word. */
export function isPlainHeading(heading: string): boolean {
  return ROLES.has(asTerm(heading))
}

/** What a column holds, by the terms in its heading: "Class teacher" is no class. */
export function roleOf(heading: string): Role | undefined {
  const found = termsIn(asTerm(heading).split(' '))
  const has = (term: Role): boolean => found.includes(term)
  // "Nom et prénom" and "Apellidos, nombre" name both halves.
  const halves = (['firstName', 'lastName', 'name'] as const).filter(has).length
  if (has('private') && !(has('lastName') && has('firstName'))) return 'private'
  if (halves > 1) return 'fullName'
  return (
    ['secondLastName', 'firstName', 'lastName', 'year', 'class', 'group', 'name', 'pupil'] as const
  ).find(has)
}

/** The longest term wins, so "first name" is not also a "name". */
function termsIn(words: string[]): Role[] {
  for (let length = Math.min(LONGEST_TERM, words.length); length > 0; length--) {
    const phrase = words.slice(0, length).join(' ')
    const role = ROLES.get(phrase) ?? ROLES.get(phrase.replace(/s$/, ''))
    if (role) return [role, ...termsIn(words.slice(length))]
  }
  return words.length > 0 ? termsIn(words.slice(1)) : []
}

/** The row that names the columns: by its terms, or else by being unlike all that is under it. */
export function findHeader(rows: string[][]): number | null {
  const top = rows.slice(0, ROWS_SEARCHED)
  const widths = top.map((row) => row.filter(isFilled).length)
  const firstWide = widths.findIndex((width) => width * 2 > Math.max(...widths))
  // "Student list" above the table has fewer terms than the header, or is narrower.
  const scores = top.map((row, at) => {
    const terms = countTerms(row, rows[at + 1] ?? rows[at - 1] ?? [], at === firstWide)
    return terms && terms + (widths[at] ?? 0) / 1000
  })
  if (scores.some(Boolean)) return scores.indexOf(Math.max(...scores))
  const [row = [], ...below] = rows.slice(firstWide, firstWide + SAMPLE_ROWS)
  return standsApart(row, below) ? firstWide : null
}

/** 0 unless one of them heads names. */
function countTerms(row: string[], neighbour: string[], isFirstWide: boolean): number {
  const roles = row.map(roleOf)
  const names = row.filter((_, column) => NAME_ROLES.includes(roles[column]))
  const count = roles.filter(Boolean).length
  // A column of roles says "student" in row after row, and "Julia Child" is a pupil.
  const isPupils =
    row.some((cell, column) => roles[column] === 'pupil' && cell === neighbour[column]) ||
    (count < 2 && !isFirstWide && row.some((cell) => /^[\d/.-]+$|@/.test(cell))) ||
    (row.some(isGroupName) && givenShare(row) > 0)
  const isTerms =
    count > 1 || names.some(isPlainHeading) || (isFirstWide && givenShare(names) === 0)
  return names.length > 0 && isTerms && !isPupils ? count : 0
}

/** A word above numbers, above full names or above another script. */
function standsApart(row: string[], below: string[][]): boolean {
  const isWide = row.filter(isFilled).length > 1
  const standsOut = row.some((cell, column) => {
    const cells = below.flatMap((each) => each[column] || [])
    const isOverCodes = !/[\d@]/.test(cell) && share(cells, (each) => /[\d@]/.test(each)) > 0.8
    const isOverNames = isWide && !cell.includes(' ') && share(cells, isFullName) > 0.8
    return (
      isFilled(cell) &&
      (isOverCodes || differInScript([cell], cells) || (isOverNames && areRealWords([cell])))
    )
  })
  const isData = row.some((cell) => /^[\p{N}/.-]+$|@/u.test(cell))
  return standsOut && !isData && givenShare(row) === 0 && (isWide || areRealWords(row))
}

/** Without a header, the pupils begin under the narrow rows at the top of a wide table. */
export function findFirstPupil(rows: string[][]): number {
  const widths = rows.slice(0, ROWS_SEARCHED).map((row) => row.filter(isFilled).length)
  const widest = Math.max(...widths)
  const start = widths.findIndex((width) => width * 2 > widest)
  return widest > 3 && givenShare(rows.slice(0, start).flat()) === 0 ? start : 0
}
