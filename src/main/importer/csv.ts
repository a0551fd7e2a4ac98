const BYTE_ORDER_MARK = '\ufeff'

/** What a spreadsheet would not keep as it stands. An apostrophe counts, to make guarding reversible. */
const NOT_PLAIN_TEXT = [
  /^[\s=+\-@#'＝＋－＠]/,
  /^[\p{Sc}(.,]{0,3} ?\d/u,
  /^(true|false)$/i,
  /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[ ./-]{0,2}\d/i,
]

/** CSV for a spreadsheet. Text that it would run or turn into a number gets an apostrophe first. */
export function toCsv(rows: (string | number | Date)[][]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(toField).join(',')}\r\n`).join('')
}

/** The text of a cell that `toCsv` wrote. */
export function withoutGuard(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell.slice(1)) ? cell.slice(1) : cell
}

/** In local time, and in the one form that spreadsheets of every country take as a date. */
function dateField(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000)
  return local.toISOString().slice(0, 19).replace('T', ' ')
}

function toField(value: string | number | Date): string {
  if (value instanceof Date) return dateField(value)
  if (typeof value === 'number') return String(value)
  const text = needsGuard(value) ? `'${value}` : value
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

function needsGuard(text: string): boolean {
  return NOT_PLAIN_TEXT.some((pattern) => pattern.test(text))
}
