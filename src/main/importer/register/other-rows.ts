import type { RegisterColumns, RowDoubt } from '#contract/register'
import { asTerm, finderOf, matcherOf, TERM_LANGUAGES, termsFor } from '../../languages/headings'
import { areRealWords } from '../dictionaries'
import { countWords, isFilled, isSentence, SAMPLE_ROWS, share } from '../table/rows'
import {
  givenShare,
  isFullName,
  isGroupName,
  isPupilRole,
  isStaffRole,
  looksLikeName,
} from './cells'

const isTitleWord = matcherOf('title')
const isSummary = matcherOf('summary')
const OTHER_THINGS = (['summary', 'class', 'group', 'pupil'] as const).map(finderOf)
const namesRoles = finderOf('role')
const namesAPlaceOrPerson = finderOf('private')
const PERSONAL_CODE = /^\p{L}{0,3}\d{2,}\p{L}?$|^[^@]+@/u
/** A column with more different values than this holds no roles. */
const MOST_ROLES = 8

type Judge = (row: string[], name: string) => RowDoubt | undefined

/** What most rows are like, besides their names. */
interface Usual {
  rows: string[][]
  names: string[]
  columns: number[]
}

/** Tells staff, totals and repeats from pupils, by how a row compares with the others. */
export function judgeOfRows(
  headings: string[],
  body: string[][],
  names: string[],
  chosen: RegisterColumns,
): Judge {
  const rows = body.slice(0, SAMPLE_ROWS)
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0)
  const columns = [...Array(width).keys()].filter((at) => at !== chosen.name && at !== chosen.last)
  const usual = { rows, names: names.slice(0, SAMPLE_ROWS).filter(Boolean), columns }
  const ids = { ...usual, columns: columns.filter((at) => at !== chosen.group) }
  const judges = [
    staff(usual, chosen.group),
    staffByCode(ids, headings),
    titlesAndTotals(usual),
    repeats(ids),
  ]
  return (row, name) =>
    judges.reduce<RowDoubt | undefined>((doubt, judge) => doubt ?? judge(row, name), undefined)
}

function shareIn({ rows }: Usual, column: number, test: (cell: string) => boolean): number {
  return share(rows, (row) => test(row[column] ?? ''))
}

function valuesIn({ rows }: Usual, column: number): number {
  return new Set(rows.map((row) => row[column])).size
}

/** By a column of roles, by a remark, or by a title that the pupils lack. */
function staff(usual: Usual, group?: number): Judge {
  const labels = usual.columns.filter((at) => valuesIn(usual, at) <= MOST_ROLES)
  const roles = labels.filter((at) => {
    const pupils = shareIn(usual, at, isPupilRole)
    return pupils > 0 && pupils + shareIn(usual, at, isStaffRole) >= 0.5
  })
  // A column of contacts says "Parent" in every pupil's row.
  const remarks = usual.columns.filter(
    (at) => at === group || (labels.includes(at) && shareIn(usual, at, isFilled) <= 0.5),
  )
  const hasTitle = (name: string): boolean =>
    name.includes(' ') && isTitleWord(name.split(' ', 1).join(''))
  const areTitled = share(usual.names, hasTitle) > 0.5
  return (row, name) => {
    const isStaff =
      roles.some((at) => isFilled(row[at] ?? '') && !isPupilRole(row[at] ?? '')) ||
      remarks.some((at) => isStaffRole(row[at] ?? '')) ||
      isStaffRole(/\((.+)\)$/.exec(name)?.[1] ?? name.split(':', 1).join('')) ||
      (!areTitled && hasTitle(name))
    return isStaff ? 'not-pupil' : undefined
  }
}

/** A cell of up to four signs, or the letters before the number in an id. */
function codeIn(cell = ''): string {
  return /^\p{L}{1,3}(?=\d{3,}$)|^[\p{L}\d]{1,4}$/u.exec(cell)?.[0] ?? ''
}

/** S or STU for "student", and TCH for "teacher". */
function abbreviates(code: string, term: 'pupil' | 'staff', language: string): boolean {
  const pattern = new RegExp(`^${[...asTerm(code)].join('.*')}`)
  return termsFor(term, language).some((each) => pattern.test(asTerm(each)))
}

/** Most rows share a code, and this one has another: under "Role", or as T is among S. */
function staffByCode(usual: Usual, headings: string[]): Judge {
  const coded = usual.columns.flatMap((at) => {
    const codes = usual.rows.map((row) => codeIn(row[at]))
    const common = codes.find((code) => code && share(codes, (other) => other === code) > 0.6)
    if (!common) return []
    const heading = headings[at] ?? ''
    const isId = shareIn(usual, at, (cell) => PERSONAL_CODE.test(cell)) > 0.6
    // M and F are sexes, and a heading such as "Mark" gives letters a meaning of its own.
    const mayBeRoles = (isId || !heading) && !/^[mf]$/i.test(common)
    const languages = TERM_LANGUAGES.filter(
      (each) => mayBeRoles && abbreviates(common, 'pupil', each),
    )
    return { at, common, isHeaded: namesRoles(heading), languages }
  })
  return (row) => {
    const isOther = coded.some(({ at, common, isHeaded, languages }) => {
      const code = codeIn(row[at])
      if (!code || code === common) return false
      return isHeaded || languages.some((each) => abbreviates(code, 'staff', each))
    })
    return isOther ? 'unlike' : undefined
  }
}

/** Their names are ordinary words, and they lack cells that pupils have. */
function titlesAndTotals(usual: Usual): Judge {
  const filled = usual.columns.filter((at) => shareIn(usual, at, isFilled) >= 0.5)
  const areNames = share(usual.names, looksLikeName) >= 0.5
  const areFull = share(usual.names, isFullName) >= 0.5
  return (row, name) => {
    if (isSummary(name)) return 'not-pupil'
    if (!areNames) return undefined
    if (isGroupName(name) || name.endsWith(':') || isSentence(name)) return 'title'
    const gaps = filled.filter((at) => !isFilled(row[at] ?? '')).length
    const isFirst = row === usual.rows[0]
    const isOdd = !looksLikeName(name)
    if (!(isOdd || gaps > 0 || isFirst) || givenShare([name]) > 0) return undefined

    // "Maximum mark" is not written as a name is, but "Tobin Page" is.
    const isLikeText = isOdd || /^\p{Lu}.* \p{Ll}{4,}$/u.test(name)
    const isAlone = row.filter(isFilled).length === 1
    const hasTerm = OTHER_THINGS.some((isIn) => isIn(name))
    if (hasTerm && isLikeText) return 'not-pupil'
    const isSparse = gaps > 1 && gaps * 2 >= filled.length
    const isUnlikeNames =
      isLikeText || isSparse || (areFull && !name.includes(' ') && (!isAlone || gaps > 0))
    const isLikeTitle =
      (countWords(name) > 2 && (hasTerm || namesAPlaceOrPerson(name))) ||
      (areFull && (isLikeText || !name.includes(' ')))
    const isHeading = isFirst && isAlone && isLikeTitle
    const isDoubted =
      isHeading ||
      (isOdd && (isAlone || isSparse)) ||
      (isUnlikeNames && /^\p{Lu}/u.test(name) && areRealWords([name]))
    return isDoubted ? 'unlike' : undefined
  }
}

/** An export of contacts has a row for each parent of a pupil, all with the pupil's id. */
function repeats(usual: Usual): Judge {
  const id = usual.columns.find(
    (at) =>
      shareIn(usual, at, (cell) => PERSONAL_CODE.test(cell)) >= 0.9 &&
      valuesIn(usual, at) > Math.max(1, usual.rows.length / 3),
  )
  const seen = new Set<string>()
  return (row, name) => {
    const identity = `${row[id ?? -1]} ${name}`
    if (id !== undefined && seen.has(identity)) return 'repeated'
    seen.add(identity)
    return undefined
  }
}
