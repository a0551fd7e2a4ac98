import { message } from '#catalogue/message'
import { excerpt, offering, type Settle } from '../doubts'
import {
  filledCells,
  mostCells,
  SAMPLE_ROWS,
  share,
  textOf,
  withoutHeadingMarks,
  type Row,
  type Table,
} from '../table/rows'
import { givenShare, isFullName, isGroupName, looksLikeName, withoutNumber } from './cells'
import { NAME_ROLES, roleOf } from './headings'

const LEAD_IN = /^([^:]{1,40}):\s+/
const LAST_OF_A_RUN = /\s(?:and|&|und|et|y|e|i|и)\s(?=\S+\s\S)|^(?:and|&)\s/

/** Undoes the layouts that people type: runs of names, "Last, First", and a heading for each group. */
export function onePupilPerRow(table: Table, settle: Settle): Row[] {
  const { rows, delimiter } = table
  const { isRun, isClear } = looksLikeRuns(table)
  const example = rows.find((row) => filledCells(row).length > 1)
  const chosen = example
    ? settle({
        id: 'names',
        guess: isRun ? 'cells' : 'rows',
        ...offering('register.names', ['rows', 'cells']),
        unsure: !isClear && {
          sentence: message(`register.unsure.${isRun ? 'cells' : 'rows'}`, {
            text: excerpt(textOf(example)),
          }),
          instead: [isRun ? 'rows' : 'cells'],
        },
      })
    : 'rows'
  if (chosen === 'cells') return withGroupHeadings(everyCell(rows))
  return withGroupHeadings(delimiter === ',' ? withNamesRejoined(rows) : rows)
}

function looksLikeRuns({ rows, delimiter, hasOnlyWords }: Table): {
  isRun: boolean
  isClear: boolean
} {
  const sample = rows.slice(0, SAMPLE_ROWS)
  const wide = sample.filter((row) => filledCells(row).length > 1 && !namesGroups(row))
  const lines = wide.map((row) => filledCells(row).map((cell) => cell.replace(LEAD_IN, '')))
  const cells = lines.flat().slice(0, SAMPLE_ROWS)
  const [first = [], second = []] = [0, 1].map((at) => lines.flatMap((line) => line[at] ?? []))
  const hasHeader = lines[0]?.some((cell) => NAME_ROLES.includes(roleOf(cell)))
  const areNames =
    share(cells, looksLikeName) > 0.8 && new Set(cells).size >= cells.length * 0.8 && !hasHeader
  if (!areNames) return { isRun: false, isClear: true }
  if (sample.some(namesGroups)) return { isRun: true, isClear: true }
  if (hasOnlyWords)
    return { isRun: true, isClear: cells.some(isFullName) || givenShare(cells) > 0.6 }

  const isLong = lines.some(({ length }) => length > (lines.length > 1 ? 3 : 2))
  const bothBeginWithGiven = Math.min(givenShare(first), givenShare(second)) >= 0.25
  if (share(cells, isFullName) > 0.8) {
    // A pupil beside a parent shares a last name, and "Olmedo Ruiz, Ana Sofía" has one first name.
    const lastName = (cell = ''): string | undefined => withoutNumber(cell).split(' ').at(-1)
    const areKin = share(lines, ([one, other]) => lastName(one) === lastName(other)) > 0.5
    const isWide = lines.some(({ length }) => length > 2)
    const isTurned = !isWide && Math.min(givenShare(first), givenShare(second)) === 0
    const isOnePerson =
      (areKin && !isWide) || (isTurned && givenShare(cells) > 0 && delimiter !== ';')
    return { isRun: !isOnePerson, isClear: isOnePerson || isWide || bothBeginWithGiven }
  }
  // Three first names in a line look much like a first, a middle and a last name.
  const isTyped = wide.every(({ cells: [, next = ''] }) => next.startsWith(' '))
  const isRagged = new Set(lines.map(({ length }) => length)).size > 1
  const isThree = isTyped && lines.some(({ length }) => length > 2)
  if (isLong && (isTyped || lines.length === 1)) return { isRun: true, isClear: true }
  if (isThree) return { isRun: true, isClear: bothBeginWithGiven }
  // Nothing tells what a lone "Sefa, Femi" is.
  if (sample.length === 1 && isTyped && givenShare(cells) === 0)
    return { isRun: false, isClear: false }
  return { isRun: false, isClear: !(bothBeginWithGiven && (isRagged || givenShare(cells) > 0.6)) }
}

/** "4A, 4B" above a column of names for each. */
function namesGroups(row: Row): boolean {
  const cells = filledCells(row)
  return cells.length > 1 && cells.every(isGroupName)
}

function everyCell(rows: Row[]): Row[] {
  const groups = rows.find(namesGroups)
  const areLedIn = rows.filter((row) => LEAD_IN.test(textOf(row))).length > 1
  return rows.flatMap((row) => {
    if (row === groups) return []
    const [leadIn = '', label = ''] = LEAD_IN.exec(filledCells(row)[0] ?? '') ?? []
    return row.cells.flatMap((cell, column) => {
      const group = groups?.cells[column] ?? (areLedIn || isGroupName(label) ? label : '')
      const text = cell.trim().replace(leadIn, '')
      const names = column > 0 && column === row.cells.length - 1 ? lastOfRun(text) : [text]
      return names
        .filter(Boolean)
        .map((name) => ({ ...row, cells: group ? [name, group] : [name] }))
    })
  })
}

/** "Ivy Pell and Ece Kaya." is two pupils, and "José Ortega y Gasset" is one. */
function lastOfRun(text: string): string[] {
  const bare = text.replace(/(?<=\p{L}{2})\.$/u, '')
  return bare.split(/^\S+ (?:and|&) \S+$/.test(bare) ? / (?:and|&) / : LAST_OF_A_RUN)
}

/** A typed "Okafor, Amara" has a space after its comma, which the commas of an export have not. */
function withNamesRejoined(rows: Row[]): Row[] {
  const splitAt = ({ cells }: Row): number =>
    cells.findIndex((cell, at) => {
      const next = cells[at + 1] ?? ''
      return next.startsWith(' ') && looksLikeName(cell) && looksLikeName(next)
    })
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => splitAt(row) >= 0)
  const [first = [], second = []] = [0, 1].map((offset) =>
    sample.map((row) => row.cells[splitAt(row) + offset] ?? ''),
  )
  const isHeaded = first.some((cell, at) => roleOf(cell) && roleOf(second[at] ?? ''))
  const isInOrder = givenShare(first) > givenShare(second) + 0.4
  if (isHeaded || isInOrder) return rows
  return rows.map((row) => {
    const at = splitAt(row)
    if (at < 0) return row
    return { ...row, cells: row.cells.toSpliced(at, 2, row.cells.slice(at, at + 2).join(',')) }
  })
}

/** Under "Class 4A" and "Class 4B", each row gets its heading as a last cell. */
function withGroupHeadings(rows: Row[]): Row[] {
  const headingOf = (row: Row): string | undefined => {
    const text = withoutHeadingMarks(textOf(row))
    return filledCells(row).length <= 2 && isGroupName(text.replace(', ', ' '))
      ? text.replace(/^.*[,:] /, '')
      : undefined
  }
  const headings = rows.map(headingOf)
  const count = headings.filter(Boolean).length
  if (count < 2 || count * 2 > rows.length) return rows
  const width = mostCells(rows)
  let group = ''
  return rows.flatMap((row, at) => {
    group = headings[at] ?? group
    const cells = Array.from({ length: width }, (_, column) => row.cells[column] ?? '')
    return headings[at] ? [] : { ...row, cells: [...cells, group] }
  })
}
