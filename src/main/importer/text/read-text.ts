import { isExport } from '../export'
import type { Reading, Settle } from '../reading'
import { readTable } from '../table/read-table'
import type { Table } from '../table/rows'
import { separateMessage } from './email'
import { withoutMarkdown } from './markdown'
import { splitText } from './separators'

const ANKI_SETTING = /^#(separator|html|columns|deck|notetype|tags|\w+ column):/i
/** Older versions of Anki write no settings. */
const ANKI_SOUND = /\[sound:[^[\]\n]*\]/
/** Excel's way to name the delimiter on the first line. */
const DECLARED_DELIMITER = /^"?sep=(.)"?[,;\t]*(?=\n)/i

/** Reads lines, CSV, TSV and the text exports of Quizlet and Anki. */
export async function readText(source: string, settle: Settle): Promise<Reading> {
  if (isExport(source)) return readTable(splitText(source, settle, ','), settle)
  const text = withoutMarkdown(source)
  if (ANKI_SETTING.test(text.trimStart()) || (text.includes('\t') && ANKI_SOUND.test(text))) {
    return (await import('./anki')).readAnki(text, settle)
  }
  const { list, message } = separateMessage(text.replace(DECLARED_DELIMITER, ''))
  const declared = DECLARED_DELIMITER.exec(text)?.[1]
  const table = quizletCards(list, settle) ?? splitText(list, settle, declared)
  const reading = readTable(table, settle)
  return { ...reading, entries: reading.entries.concat(message) }
}

/** Quizlet can put a whole set on one line, with a semicolon after each card. */
function quizletCards(text: string, settle: Settle): Table | undefined {
  const line = text.trimEnd()
  if (line.includes('\n')) return undefined
  const delimiter = line.includes('\t') ? '\t' : ','
  // A semicolon that is followed by a space belongs to a definition.
  const cards = line.split(/;(?! )/).filter(Boolean)
  if (cards.length < 2 || !cards.every((card) => card.includes(delimiter))) return undefined
  const options = [
    { value: 'semicolon', label: 'At each semicolon' },
    { value: 'line', label: 'At the end of the line' },
  ]
  if (settle({ id: 'cards', label: 'Cards end', guess: 'semicolon', options }) === 'line')
    return undefined
  const rows = cards.map((card) => {
    const at = card.indexOf(delimiter)
    return { line: 1, cells: [card.slice(0, at), card.slice(at + 1)] }
  })
  return { rows, hasOnlyCards: true }
}
