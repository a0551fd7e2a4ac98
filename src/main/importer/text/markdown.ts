import { message } from '#catalogue/message'
import { checkEntryCount } from '../limits'
import type { Row } from '../table/rows'

const CODE_FENCE = /^ {0,3}```\w*[ \t]*$/gm
const TABLE_RULE = /^\|? ?:?-{2,}:? ?\|[-|: ]*$/gm
const RULE = /^([-*_=])\1{2,}$/gm
const FRONT_MATTER = /^---\n(\w+:.*\n){1,20}---$/m
const TICK_BOX = /(?<=^[-*] )\[[ x]\] /gm
/** Bold, italics or code at the start of a line or a table's cell, after any number or bullet. */
const EMPHASIS =
  /(?<=^[^\p{L}\n*_`]{0,8}|^\* |\| )(\*\*?|__?|`)(\p{L}[^*_`\n]{0,100})\1(?!\p{L})/gmu
/** Among words that are not bold, a bold line is a heading. */
const BOLD_LINE = /^\*\*(\p{L}[^*\n]{0,100})\*\* *$/gmu

/** Notes and chat apps copy lists as Markdown. Lines are emptied, so that the rest keep their numbers. */
export function withoutMarkdown(text: string): string {
  const plain = text
    .replace(FRONT_MATTER, (lines, _, at) => (at === 0 ? lines.replace(/.+/g, '') : lines))
    .replace(CODE_FENCE, '')
    .replace(TABLE_RULE, '')
    .replace(RULE, '')
    .replace(TICK_BOX, '')
  if (!/[*_`]/.test(plain)) return plain
  const areHeadings = (plain.match(BOLD_LINE)?.length ?? 0) * 2 <= (plain.match(/.+/g)?.length ?? 0)
  return (areHeadings ? plain.replace(BOLD_LINE, '# $1') : plain).replace(EMPHASIS, '$2')
}

/** Where a document has tables, they hold the list, and all but the headings round them are notes. */
export function separateFromTables(text: string): {
  list: string
  notes: Row[]
  hasTable: boolean
} {
  if (text.search(TABLE_RULE) < 0) return { list: text, notes: [], hasTable: false }
  const notes: Row[] = []
  const lines = text.split('\n').map((line, index) => {
    const isFirst = index === 0 && !/[.!?]\s*$/.test(line)
    if (isFirst || !/\p{L}/u.test(line) || /\||^(#+ |\*\*.*\*\*\s*$|```)/.test(line)) return line
    checkEntryCount(
      notes.push({ line: index + 1, cells: [line], reason: message('reader.skip.note') }),
    )
    return ''
  })
  return { list: lines.join('\n'), notes, hasTable: true }
}
