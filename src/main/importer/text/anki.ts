import { decodeHTML } from 'entities/decode'
import type { Settle } from '../doubts'
import { SAMPLE_ROWS, type Row, type Table } from '../table/rows'
import { parseDelimited } from './delimited'
import { splitText } from './split-text'

const HEADER = /^\s*(#.*\n){0,20}/
/** A spreadsheet that has saved the file leaves delimiters after the value. */
const SETTING = /^#([a-z ]+):(.[^,;\t\n]*)/gim
const COLUMNS = /^#columns:(.*)/im
const DELIMITERS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
)
const BOOKKEEPING = ['guid column', 'notetype column', 'deck column', 'tags column']
const SOUND = /\[(sound|anki):[^[\]]*\]|\[\[type:[^[\]]*\]\]/gi
/** The back of a whole card repeats its front above this. */
const RULE = /<hr\b[^<>]*>/i
const LABEL =
  /<(\w+) [^<>]{0,200}\b(?:class|id)=["']?[\w -]{0,40}\b(?:tags?\b|deck|label)[^<>]*>[^<]*<\/\1>/gi
const STYLE = /<(style|script)\b[^<>]*>[^<]*<\/\1>/gi
/** A template may print the deck's path, such as Dutch::Unit_2, on every card. */
const DECK_PATH = /^[^{}\s]+::[^{}\s]+(\s+|$)/
const BREAKING_TAG = /<\/?(br|hr|div|p|li|tr|td|h\d)\b[^<>]*>/gi
const TAG = /<\/?[a-z!][^<>]*>/gi
const CLOZE = /\{\{c\d+::([^{}]*)\}\}/g

/** Reads Anki's "Notes in Plain Text": `#name:value` settings, then a note on each line. */
export function readAnki(text: string, settle: Settle): Table {
  const [header = ''] = HEADER.exec(text) ?? []
  const settings = new Map(
    [...header.matchAll(SETTING)].map(([, name = '', value = '']) => [name.toLowerCase(), value]),
  )
  const columnOf = (setting: string): number => Number(settings.get(setting)) - 1
  const bookkeeping = BOOKKEEPING.map(columnOf)
  const isField = (_: string, column: number): boolean => !bookkeeping.includes(column)
  const hasHtml = !/false/i.test(settings.get('html') ?? '')

  // The settings become empty lines, so that the notes keep their line numbers.
  const body = header.replace(/.+/g, '') + text.slice(header.length)
  const delimiter = delimiterOf(settings.get('separator'))
  const notes = body.includes(delimiter)
    ? parseDelimited(body, delimiter)
    : splitText(body, settle).rows
  const cards = notes.map(({ cells }) => {
    const [front = '', ...others] = cells.filter(isField)
    const fields = [front, ...others.map((field) => withoutFront(field, front))]
    return fields.map((field) => linesOf(field, hasHtml))
  })
  const template = templateLines(cards.map(([front = []]) => front))
  const rows = notes.map(({ line }, at): Row => {
    const fields = (cards[at] ?? []).map((lines) =>
      lines
        .filter((each) => lines.length === 1 || !(template.has(each) || /^[^{}]+::/.test(each)))
        .map((each) => each.replace(DECK_PATH, ''))
        .join(' '),
    )
    return { line, cells: openCloze(fields) }
  })
  const deck = settings.get('deck') ?? notes[0]?.cells[columnOf('deck column')]
  const about = deck ?? /[\p{L} ]{1,40}::/u.exec(notes[0]?.cells.join() ?? '')?.[0]
  const headings = COLUMNS.exec(header)?.[1]?.split(delimiter).filter(isField)
  return { rows, hasOnlyCards: true, headings, title: deck?.split('::').at(-1), about }
}

function delimiterOf(setting = 'tab'): string {
  const named = DELIMITERS.get(setting.trim().toLowerCase())
  return named ?? [...DELIMITERS.values()].find((delimiter) => delimiter === setting) ?? '\t'
}

function linesOf(field: string, hasHtml: boolean): string[] {
  const silent = field.replace(SOUND, '')
  if (!hasHtml) return [silent]
  const shown = silent.replace(STYLE, '')
  const plain = (html: string): string => html.replace(BREAKING_TAG, '\n').replace(TAG, '').trim()
  const text = decodeHTML(plain(shown.replace(LABEL, '')) || plain(shown))
  return text.split('\n').flatMap((line) => line.trim() || [])
}

function withoutFront(field: string, front: string): string {
  const at = field.search(RULE)
  if (at < 0) return field
  const above = field.slice(0, at)
  const isFront =
    /^<hr id=["']?answer/i.test(field.slice(at)) ||
    linesOf(above, true).join() === linesOf(front, true).join()
  return isFront ? field.slice(at) : field
}

/** What stands on many fronts beside their word, such as the deck's name or "Translate:". */
function templateLines(fronts: string[][]): Set<string> {
  const sample = fronts.slice(0, SAMPLE_ROWS).filter(({ length }) => length > 1 && length < 10)
  const isFrequent = (line: string): boolean =>
    sample.filter((lines) => lines.includes(line)).length > Math.max(1, sample.length / 4)
  return new Set([...new Set(sample.flat())].filter(isFrequent))
}

/** In "An {{c1::owl}} hunts at night" the gap is the word and the sentence is its clue. */
function openCloze(fields: string[]): string[] {
  const [sentence = '', ...others] = fields
  const [gap] = sentence.matchAll(CLOZE)
  if (!gap) return fields
  const answer = (inside = ''): string => inside.split('::', 1).join('')
  const clue = sentence.replace(CLOZE, (whole, inside: string) =>
    whole === gap[0] ? '…' : answer(inside),
  )
  return [answer(gap[1]), clue, ...others]
}
