import { message, type Message } from '#catalogue/message'
import { ONLY_A_WEEK } from '../table/parts'
import type { Row, Table } from '../table/rows'
import { NO_DELIMITER, parseDelimited } from './delimited'

export interface Separator {
  value: string
  label: Message
  /** Where it stands in a line. */
  sign: RegExp
  /** A use that a phrase would not make of it, so that one line is proof enough. */
  sureSign?: RegExp
  split: (text: string) => Table
}

const DASH = /\s[-–—=]{1,2}>?(\s|$)|[-–]\s|[—=]|\s[-–](?=\p{L})|:(?![\d/])(?=\s*\S)/u
const BRACKETS = /\s\(([^()]+)\)\s*$/
const NEXT_NUMBER = /\s(?=\d{1,3}[.)]\s?\p{L})/u

export const TAB: Separator = {
  ...delimiter('\t', 'tab', message('reader.separator.tab')),
  sign: /\t/,
  sureSign: /\t/,
}
export const SPACES: Separator = {
  ...wordsBetween(/\s+/, 'spaces', message('reader.separator.spaces')),
  sign: /\S \S+ \S/,
}
export const WHOLE_LINES = {
  value: 'none',
  label: message('reader.separator.none'),
  split: (text: string): Table => splitLines(text, (line) => [line]),
}

/** Where two fit equally well, the earlier one is taken. */
export const SEPARATORS: readonly Separator[] = [
  TAB,
  {
    ...delimiter(';', 'semicolon', message('reader.separator.semicolon')),
    sign: /;/,
    sureSign: /;\S|;\s*$/,
  },
  {
    ...delimiter(',', 'comma', message('reader.separator.comma')),
    sign: /,/,
    sureSign:
      /\D,\S|,[^\s\d]|,\s*$|^(?!\p{Lu}\p{L}* \p{Ll})([\p{L}\p{M}'’ -]{1,30}(?<! - .*), ){3}/u,
  },
  { ...delimiter('|', 'bar', message('reader.separator.bar')), sign: /\|/, sureSign: /\|/ },
  {
    ...wordsBetween(/[،，、]/, 'other-comma', message('reader.separator.other-comma')),
    sign: /[،，、]/,
  },
  {
    ...wordsBetween(NEXT_NUMBER, 'numbers', message('reader.separator.numbers')),
    sign: /^\d{1,3}[.)]\D+ \d{1,3}[.)]\s?\p{L}/u,
  },
  {
    value: 'dash',
    label: message('reader.separator.dash'),
    sign: new RegExp(`(?<=\\p{L}.{0,8})(${DASH.source})`, 'u'),
    sureSign: /\p{L}\S?\s+[-–—=]\s/u,
    split: (text) => ({ ...splitLines(text, splitAtDash), isPaired: true }),
  },
  {
    value: 'brackets',
    label: message('reader.separator.brackets'),
    sign: BRACKETS,
    split: (text) => ({ ...splitLines(text, (line) => line.split(BRACKETS, 2)), isPaired: true }),
  },
  {
    value: 'gaps',
    label: message('reader.separator.gaps'),
    sign: /\p{L} {3,}\S/u,
    split: (text) => splitLines(text, (line) => line.split(/ {3,}/)),
  },
]

function delimiter(character: string, value: string, label: Message): Omit<Separator, 'sign'> {
  const split = (text: string): Table => ({
    rows: parseDelimited(text, character),
    delimiter: character,
  })
  return { value, label, split }
}

function wordsBetween(gap: RegExp, value: string, label: Message): Omit<Separator, 'sign'> {
  const split = (text: string): Table => ({
    ...splitLines(text, (line) => line.split(gap)),
    hasOnlyWords: true,
  })
  return { value, label, split }
}

export function splitLines(text: string, split: (line: string) => string[]): Table {
  const toRow = ({ line, cells }: Row): Row => {
    const whole = cells.join('').trim()
    return { line, cells: /^#+ /.test(whole) || ONLY_A_WEEK.test(whole) ? [whole] : split(whole) }
  }
  return { rows: parseDelimited(text, NO_DELIMITER).map(toRow) }
}

/** A dash before the first letter is a bullet, and one after the first dash is part of the clue. */
function splitAtDash(line: string): string[] {
  const start = Math.max(0, line.search(/\p{L}/u))
  const dash = DASH.exec(line.slice(start))
  if (!dash) return [line]
  const at = start + dash.index
  return [line.slice(0, at), line.slice(at + dash[0].length)]
}
