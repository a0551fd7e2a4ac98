import { exportedDelimiter } from '../export'
import type { Settle } from '../doubts'
import type { Table } from '../table/rows'
import { joinBrokenClues, pairLines, quizletCards } from './cards'
import { withoutDeclaration } from './delimited'
import { separateMessage } from './email'
import { separateFromTables, withoutMarkdown } from './markdown'
import { splitText } from './split-text'

const ANKI_SETTING = /^(#.*\n){0,20}#(separator|html|columns|deck|notetype|tags|\w+ column):/i
/** Older versions of Anki write no settings. */
const ANKI_MARKUP = /\[sound:[^[\]\n]*\]|<hr id="*answer/

/** Reads lines, CSV, TSV and the text exports of Quizlet and Anki. */
export async function readText(source: string, settle: Settle): Promise<Table> {
  const delimiter = exportedDelimiter(source)
  if (delimiter) return splitText(source, settle, delimiter)
  if (
    ANKI_SETTING.test(source.trimStart()) ||
    (source.includes('\t') && ANKI_MARKUP.test(source))
  ) {
    return (await import('./anki')).readAnki(source, settle)
  }
  const { text, declared } = withoutDeclaration(source)
  const { list, notes, hasTable } = separateFromTables(text)
  const { list: words, email } = separateMessage(withoutMarkdown(list))
  const table =
    quizletCards(words, settle) ??
    pairLines(joinBrokenClues(splitText(words, settle, hasTable ? '|' : declared), settle), settle)
  return { ...table, rows: table.rows.concat(email, notes).sort((a, b) => a.line - b.line) }
}
