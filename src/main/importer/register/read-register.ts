import { message } from '#catalogue/message'
import { MOST_REGISTER_ROWS, type RegisterFile, type RegisterTable } from '#contract/register'
import type { Result } from '#contract/result'
import { TYPED_SEPARATOR } from '#contract/word-lists'
import { trackDoubts, type Settle } from '../doubts'
import { readAnyFormat } from '../formats'
import { isFilled, mostCells, type Row, type Table } from '../table/rows'
import { withoutDeclaration } from '../text/delimited'
import { withoutMarkdown } from '../text/markdown'
import { WHOLE_LINES } from '../text/separators'
import { splitText } from '../text/split-text'
import { orRefusal, Unreadable } from '../unreadable'
import { isGroupName } from './cells'
import { onePupilPerRow } from './layout'

/** Schools' exports can have a hundred columns, with the class among the last. */
const MOST_CELLS = 150
const CELL_LENGTH = 200

/** From a file to rows of cells, a pupil to a row. `listPupils` takes it from there. */
export function readRegister(file: RegisterFile, region: string): Promise<Result<RegisterTable>> {
  return orRefusal(read(file, region))
}

async function read(
  { bytes, choices: wanted }: RegisterFile,
  region: string,
): Promise<RegisterTable> {
  const { settle, choices, questions } = trackDoubts(wanted)
  const source = await readAnyFormat(bytes, region, askingAboutSheets(settle), splitNames).catch(
    (error: unknown) => {
      throw error instanceof Unreadable && error.code === 'too-many-words' ? tooLong() : error
    },
  )
  checkLength(source.rows)
  for (const { cells } of source.rows) checkLength(cells)
  const rows = withSheetAsGroup(onePupilPerRow(source, settle), source.title)
  checkLength(rows)
  if (rows.length === 0) throw new Unreadable('no-names', message('register.nothing'))
  return {
    rows: rows.map(({ cells }) =>
      cells
        .slice(0, Math.min(MOST_CELLS, cells.findLastIndex(isFilled) + 1))
        .map((cell) => cell.trim().slice(0, CELL_LENGTH)),
    ),
    lines: rows.map(({ line }) => line),
    hidden: rows.flatMap(({ isHidden }, at) => (isHidden ? at : [])),
    choices,
    ...questions[0],
  }
}

function splitNames(source: string, settle: Settle): Table {
  const { text, declared } = withoutDeclaration(withoutMarkdown(source))
  // As a mail program copies its recipients.
  const names = text
    .replace(/ ?<[^<>\s@]{1,80}@[^<>\s]{1,80}>/g, '')
    .replace(/^[^/\n]+( \/ [^/\n]+){2,}$/gm, (line) => line.replaceAll(' / ', ', '))
  // In "King, Ada; Ode, Ben" and "4B: Ada King, Ben Ode" the first sign is not the separator.
  const typed = /^[^,;\n]+, [^,;\n]+; [^,;\n]+, /m.test(names) ? ';' : undefined
  const hasGroupRuns = /^[^:,\n]{1,40}: [^,\n]{1,60}, [^,\s]+ [^,\s]/m.test(names)
  return splitText(
    names,
    keepingNamesWhole(settle),
    declared ?? typed ?? (hasGroupRuns ? ',' : undefined),
  )
}

/** First and last names can look like two languages, between which a list is split at the space. */
function keepingNamesWhole(settle: Settle): Settle {
  return (doubt) =>
    settle(doubt.guess === `${TYPED_SEPARATOR} ` ? { ...doubt, guess: WHOLE_LINES.value } : doubt)
}

/** A workbook may have a sheet for each class, and only one is read at a time. */
function askingAboutSheets(settle: Settle): Settle {
  return (doubt) => {
    const others = doubt.options.filter(({ value, isNotes }) => value !== doubt.guess && !isNotes)
    const sheet = doubt.options.find(({ value }) => value === doubt.guess)?.label
    if (doubt.id !== 'sheet' || others.length === 0 || !sheet) return settle(doubt)
    const instead = others.slice(0, 4).map(({ value }) => value)
    return settle({
      ...doubt,
      unsure: { sentence: message('register.unsure.sheet', { sheet }), instead },
    })
  }
}

function withSheetAsGroup(rows: Row[], sheet = ''): Row[] {
  if (!isGroupName(sheet) || rows.some(({ cells }) => cells.some(isGroupName))) return rows
  const width = mostCells(rows)
  return rows.map((row) => ({
    ...row,
    cells: [...Array.from({ length: width }, (_, at) => row.cells[at] ?? ''), sheet],
  }))
}

function checkLength({ length }: unknown[]): void {
  if (length > MOST_REGISTER_ROWS) throw tooLong()
}

function tooLong(): Unreadable {
  return new Unreadable(
    'too-many-pupils',
    message('register.too-long', { most: MOST_REGISTER_ROWS }),
  )
}
