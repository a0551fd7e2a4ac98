import { message, verbatim, type Message } from '#catalogue/message'
import { TYPED_SEPARATOR } from '#contract/word-lists'
import type { Option, Settle } from '../reading'
import { share, type Row, type Table } from '../table/rows'
import { NO_DELIMITER, parseDelimited } from './delimited'

interface Separator {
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
/** Quizlet lets people make up a separator, such as ///// or =>. */
const MADE_UP =
  /^[\p{L}\p{M}\d '’.()-]*?[\p{L}\p{M}.)] ?([-–—=<>:/\\~^*#@_%$&|]{2,}|[~^→]|(?<= )\/(?= )) ?[^\s,;]/u
const NEXT_NUMBER = /\s(?=\d{1,3}[.)]\s?\p{L})/u

const TAB: Separator = {
  ...delimiter('\t', 'tab', message('reader.separator.tab')),
  sign: /\t/,
  sureSign: /\t/,
}
const SPACES: Separator = {
  ...wordsBetween(/\s+/, 'spaces', message('reader.separator.spaces')),
  sign: /\S \S+ \S/,
}
const WHOLE_LINES = {
  value: 'none',
  label: message('reader.separator.none'),
  split: (text: string): Table => splitLines(text, (line) => [line]),
}

/** Where two fit equally well, the earlier one is taken. */
const SEPARATORS: readonly Separator[] = [
  TAB,
  {
    ...delimiter(';', 'semicolon', message('reader.separator.semicolon')),
    sign: /;/,
    sureSign: /;\S|;\s*$/,
  },
  {
    ...delimiter(',', 'comma', message('reader.separator.comma')),
    sign: /,/,
    sureSign: /\D,\S|,[^\s\d]|,\s*$/,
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
    split: (text) => splitLines(text, splitAtDash),
  },
  {
    value: 'brackets',
    label: message('reader.separator.brackets'),
    sign: BRACKETS,
    split: (text) => splitLines(text, (line) => line.split(BRACKETS, 2)),
  },
  {
    value: 'gaps',
    label: message('reader.separator.gaps'),
    sign: /\p{L} {3,}\S/u,
    split: (text) => splitLines(text, (line) => line.split(/ {3,}/)),
  },
]

/** Word puts a tab after each number or bullet of a list. */
const INDENT = /^\s*((\w{1,3}[.)]|[^\p{L}\d\s]|o)\t)?/u
const LEAD_IN = /^[^:]*\b(words|spellings?|week \d+|[a-z]+day)\b[^:]*:\s(?=[^,]*,[^,]*,)/i
const LINE_WITH_CELLS = /^.*?\S[\t,;]\S.*/m
const QUOTED_CELL = /(?<=^|[,;\t|] ?)"([^"]|"")*"(?= *([,;\t|]|$))/gm

const SAMPLE_CHARACTERS = 20_000
const SAMPLE_LINES = 100
const SAMPLE_LINE_LENGTH = 400
/** Few phrases are this long, so a lone line of so many words is a list. */
const WORDS_IN_A_LIST = 7

/** Splits text into cells at whatever separates them. `declared` is the file's own word on it. */
export function splitText(text: string, settle: Settle, declared?: string): Table {
  const lines = sampleLines(text)
  const madeUp = madeUpSeparator(lines)
  const present = [...SEPARATORS, SPACES].filter(({ sign }) =>
    lines.some((line) => sign.test(line)),
  )
  const stated = present.find(({ sign }) => declared && sign.test(declared))
  const offered = [...(madeUp ? [madeUp] : []), ...present, WHOLE_LINES]
  const chosen = settle({
    id: 'separator',
    label: message('reader.separator'),
    guess: (stated ?? madeUp ?? guessSeparator(lines) ?? WHOLE_LINES).value,
    options: offered.map(({ value, label }) => ({ value, label })),
    other: typedSeparator,
  })
  const listed = offered.find(({ value }) => value === chosen)
  return listed && 'split' in listed ? listed.split(text) : splitAtTyped(text, chosen)
}

function madeUpSeparator(lines: string[]): Option | undefined {
  const found = lines.map((line) => MADE_UP.exec(line)?.[1])
  const sign = found.find(Boolean)
  const isUsual = sign && lines.length > 1 && share(found, (each) => each === sign) > 0.5
  return isUsual ? typedSeparator(TYPED_SEPARATOR + sign) : undefined
}

function typedSeparator(value: string): Option | undefined {
  const sign = value.startsWith(TYPED_SEPARATOR) && value.slice(TYPED_SEPARATOR.length)
  return sign ? { value, label: verbatim(sign) } : undefined
}

function splitAtTyped(text: string, value: string): Table {
  return splitLines(text, (line) => line.split(value.slice(TYPED_SEPARATOR.length)))
}

/** The first lines, without the punctuation that belongs to headings, lists and quoted cells. */
function sampleLines(text: string): string[] {
  const start = text.trimStart().slice(0, SAMPLE_CHARACTERS).replace(QUOTED_CELL, 'quoted')
  const lines = start
    .split('\n')
    .map((line) =>
      line.slice(0, SAMPLE_LINE_LENGTH).replace(INDENT, '').replace(LEAD_IN, '').trim(),
    )
    .filter((line) => /[\p{L}\d]/u.test(line) && !line.endsWith(':'))
  if (lines.length <= SAMPLE_LINES) return lines
  // In a long list the first clue may come far down.
  const [later = ''] = LINE_WITH_CELLS.exec(text) ?? []
  return [
    ...lines.slice(0, SAMPLE_LINES),
    later.slice(0, SAMPLE_LINE_LENGTH).replace(INDENT, '').replace(QUOTED_CELL, 'quoted'),
  ]
}

function guessSeparator(lines: string[]): Separator | undefined {
  const scores = SEPARATORS.map((separator) => score(separator, lines))
  const best = Math.max(...scores)
  if (best > 0) return SEPARATORS[scores.indexOf(best)]
  const [only = '', second] = lines
  return !second && only.split(' ').length >= WORDS_IN_A_LIST && SPACES.sign.test(only)
    ? SPACES
    : undefined
}

/** A clue may hold any punctuation, so it counts to be in many lines, to be sure and to come first. */
function score(separator: Separator, lines: string[]): number {
  const holding = lines.filter((line) => separator.sign.test(line))
  const sure = holding.filter((line) => separator.sureSign?.test(line)).length
  if (sure === 0 && holding.length * 2 < lines.length) return 0
  const first = holding.filter((line) => comesFirst(separator, line)).length
  return holding.length * 2 + sure * (separator === TAB ? 4 : 2) + first
}

function comesFirst({ sign }: Separator, line: string): boolean {
  const before = line.slice(0, line.search(sign))
  return !SEPARATORS.some((other) => other.sign.test(before))
}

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

function splitLines(text: string, split: (line: string) => string[]): Table {
  const toRow = ({ line, cells }: Row): Row => ({ line, cells: split(cells.join('').trim()) })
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
