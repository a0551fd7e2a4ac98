const BYTE_ORDER_MARK = '\ufeff'

/** What a spreadsheet would not keep as it stands. An apostrophe counts, to make guarding reversible. */
const NOT_PLAIN_TEXT = [
  /^[\s=+\-@#'＝＋－＠]/,
  /^[\p{Sc}(.,]{0,3} ?\d/u,
  /^(true|false)$/i,
  /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[ ./-]{0,2}\d/i,
]

/** These have a decimal point, and a semicolon in lists all the same. */
const SEMICOLON_REGIONS = ['CH', 'LI']

/**
 * CSV for the spreadsheets of a region, given as the locale of the system's formats. Text that they
 * would run or turn into a number gets an apostrophe first.
 */
export function toCsv(rows: (string | number | Date)[][], region: string): string {
  const { decimal, separator } = marksOf(region)
  const line = (row: (typeof rows)[number]): string =>
    `${row.map((value) => toField(value, decimal)).join(separator)}\r\n`
  return BYTE_ORDER_MARK + rows.map(line).join('')
}

function marksOf(tag: string): { decimal: string; separator: string } {
  const { region = '' } = new Intl.Locale(tag).maximize()
  // Canada has formats for French and for English, but English in Poland takes Poland's.
  const isKnown = new Intl.NumberFormat(tag).resolvedOptions().locale.includes(`-${region}`)
  const locale = isKnown ? tag : new Intl.Locale(`und-${region}`).maximize()
  const decimal = (0.5).toLocaleString(locale).includes(',') ? ',' : '.'
  return { decimal, separator: decimal === ',' || SEMICOLON_REGIONS.includes(region) ? ';' : ',' }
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

function toField(value: string | number | Date, decimal: string): string {
  if (value instanceof Date) return dateField(value)
  if (typeof value === 'number') return String(value).replace('.', decimal)
  const text = needsGuard(value) ? `'${value}` : value
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

function needsGuard(text: string): boolean {
  return NOT_PLAIN_TEXT.some((pattern) => pattern.test(text))
}
