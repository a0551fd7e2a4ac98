// What a register's cells are, by their own look.
import { plainLetters } from '../../languages/dictionary/word-set'
import { asTerm, matcherOf, termsFor } from '../../languages/headings'
import { countWords, share, withoutHeadingMarks } from '../table/rows'
import { tidyText } from '../tidy'

const NUMBERING = /^(\d+[.)]?\s+|\d+[.)]|[-*•]\s*)/
const NAME = /^\p{L}[\p{L}\p{M} ,.'’()*-]*$/u
/** 4B, 6E2, 3º A, 5-b, CE1, Y4. */
const GROUP_CODE =
  /^(\d{1,2}[°º./-]{0,2} ?["«]?\p{L}{1,3}["»]?\d?|\p{L}{1,3}\d{1,2}([ /-]?\p{L}\d?)?)$/u
const GROUP_WORDS = (['group', 'class', 'year'] as const).flatMap((term) => termsFor(term))
/** Year 4, Klasse 3a, 2 класс. */
const NAMED_GROUP = new RegExp(
  `^((room|${GROUP_WORDS.map(asTerm).join('|')}) (\\d.{0,8}|.{1,3}\\d?)|\\d.{0,5} (${GROUP_WORDS.map(asTerm).join('|')})( .)?)$`,
)

const isGivenName = matcherOf('givenNames')

export const isPupilRole = roleMatcher('pupil')
export const isStaffRole = roleMatcher('staff')

/** "Lehrer/in" and "Alumno(a)" name the same role as without their other ending. */
function roleMatcher(term: 'pupil' | 'staff'): (cell: string) => boolean {
  const matches = matcherOf(term)
  return (cell) => cell.length < 40 && matches(cell.replace(/[/(*:_].*/, ''))
}

export function withoutNumber(cell: string): string {
  return tidyText(cell).replace(NUMBERING, '')
}

export function looksLikeName(cell: string): boolean {
  const name = withoutNumber(cell)
  return NAME.test(name) && countWords(name) <= 7 && !/^[a-z]$/i.test(name)
}

export function isFullName(cell: string): boolean {
  return looksLikeName(cell) && countWords(withoutNumber(cell)) > 1
}

export function isGroupName(cell: string): boolean {
  const text = withoutHeadingMarks(cell.trim())
  return text.length < 30 && (GROUP_CODE.test(text) || NAMED_GROUP.test(asTerm(text)))
}

/** The share of cells that begin with a common first name. */
export function givenShare(cells: readonly string[]): number {
  return share(cells, (cell) => isGivenName(withoutNumber(cell).split(/[ -]/, 1).join('')))
}

/** How many letters a login takes from each of two names, if it begins with one and then the other. */
export function lettersTaken(
  login: string,
  ...names: [string, string]
): [number, number] | undefined {
  const [text = '', first = '', second = ''] = [login.split('@', 1).join(''), ...names].map(
    (each) => plainLetters(each).replace(/\P{L}/gu, ''),
  )
  if (text === first || text === second) return undefined
  for (let cut = Math.min(first.length, text.length - 1); cut > 0; cut--) {
    if (first.startsWith(text.slice(0, cut)) && second.startsWith(text.slice(cut))) {
      return [cut, text.length - cut]
    }
  }
  return undefined
}
