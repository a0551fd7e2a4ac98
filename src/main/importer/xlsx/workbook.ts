import { message, verbatim } from '#catalogue/message'
import { damagedWorkbook, otherArchive } from '../other-files'
import { excerpt, type Settle } from '../doubts'
import { countWords, filledCells, share, type Row, type Table } from '../table/rows'
import { walkXml } from '../xml'
import { parseSharedStrings, parseSheet } from './sheet'
import { unpack } from './unpack'

const WORKBOOK = 'xl/workbook.xml'
const RELATIONSHIPS = 'xl/_rels/workbook.xml.rels'
const NEEDED_PARTS = /^xl\/(workbook|sharedStrings|worksheets\/[^/]+|_rels\/workbook)\.xml/i
const HAS_VALUE = /<(\w{1,20}:)?(v|is)>/
const UNNAMED_SHEET = /^(sheet|tabelle|feuil|hoja|foglio|blad|ark|лист)\w* ?\d+$/i
const MOST_SHEETS = 200
/** Enough of a sheet's XML to tell what it holds. */
const SAMPLE_LENGTH = 20_000

interface Sheet {
  name: string
  xml: string
  isHidden: boolean
}

export function readWorkbook(bytes: Uint8Array, settle: Settle): Table {
  const { names, parts } = unpack(bytes, NEEDED_PARTS)
  if (!parts.has(WORKBOOK)) throw otherArchive(names)
  const sheets = filledSheets(parts)
  const stringsXml = [...parts].find(([name]) => /sharedStrings/i.test(name))?.[1]
  const strings = stringsXml ? parseSharedStrings(stringsXml) : []
  const isNotes = sheets.map(
    (each) => each.isHidden || holdsNotes(parseSheet(each.xml, strings, SAMPLE_LENGTH)),
  )
  const first = [isNotes.indexOf(false), sheets.findIndex(({ isHidden }) => !isHidden)].find(
    (at) => at >= 0,
  )
  const chosen = settle({
    id: 'sheet',
    label: message('reader.sheet'),
    guess: String(first ?? 0),
    options: sheets.map(({ name }, at) => ({
      value: String(at),
      label: verbatim(excerpt(name)),
      isNotes: isNotes[at],
    })),
  })
  const sheet = sheets[Number(chosen)]
  if (!sheet) return { rows: [] }
  const isNamed = sheets.length > 1 && !UNNAMED_SHEET.test(sheet.name)
  return { rows: parseSheet(sheet.xml, strings), title: isNamed ? sheet.name : undefined }
}

/** In a list, most rows have a cell that is short enough for a word. */
function holdsNotes(rows: Row[]): boolean {
  const isNote = (row: Row): boolean => filledCells(row).every((cell) => countWords(cell) > 2)
  return share(rows, isNote) > 0.5
}

/** The sheets that hold anything, in the order of their tabs. */
function filledSheets(parts: Map<string, string>): Sheet[] {
  const partOf = (name: string): string => {
    const xml = parts.get(name)
    if (xml === undefined) throw damagedWorkbook()
    return xml
  }
  const paths = new Map<string | undefined, string>()
  walkXml(partOf(RELATIONSHIPS), ({ attributes: { Id, Target = '' } }) => {
    if (Target.includes('worksheets/')) paths.set(Id, Target.replace(/^(\/xl\/)?/, 'xl/'))
  })
  const sheets: Sheet[] = []
  walkXml(partOf(WORKBOOK), ({ name, attributes }) => {
    if (name !== 'sheet' || sheets.length === MOST_SHEETS) return
    const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]
    const path = paths.get(id)
    if (!path) return
    const isHidden = /hidden/i.test(attributes.state ?? '')
    sheets.push({ name: attributes.name ?? '', xml: partOf(path), isHidden })
  })
  return sheets.filter(({ xml }) => HAS_VALUE.test(xml))
}
