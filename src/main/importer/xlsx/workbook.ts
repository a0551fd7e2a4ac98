import { damagedWorkbook, otherArchive } from '../other-files'
import { excerpt, type Reading, type Settle } from '../reading'
import { readTable } from '../table/read-table'
import { walkXml } from '../xml'
import { parseSharedStrings, parseSheet } from './sheet'
import { unpack } from './unpack'

const WORKBOOK = 'xl/workbook.xml'
const RELATIONSHIPS = 'xl/_rels/workbook.xml.rels'
const NEEDED_PARTS = /^xl\/(workbook|sharedStrings|worksheets\/[^/]+|_rels\/workbook)\.xml/i
const HAS_VALUE = /<(\w{1,20}:)?(v|is)>/
const UNNAMED_SHEET = /^(sheet|tabelle|feuil|hoja|foglio|blad|ark|лист)\w* ?\d+$/i
const MOST_SHEETS = 200

interface Sheet {
  name: string
  xml: string
  isHidden: boolean
}

export function readWorkbook(bytes: Uint8Array, settle: Settle): Reading {
  const { names, parts } = unpack(bytes, NEEDED_PARTS)
  if (!parts.has(WORKBOOK)) throw otherArchive(names)
  const sheets = filledSheets(parts)
  const chosen = settle({
    id: 'sheet',
    label: 'Sheet',
    guess: String(
      Math.max(
        0,
        sheets.findIndex(({ isHidden }) => !isHidden),
      ),
    ),
    options: sheets.map(({ name }, index) => ({ value: String(index), label: excerpt(name) })),
  })
  const sheet = sheets[Number(chosen)]
  if (!sheet) return { entries: [] }
  const stringsXml = [...parts].find(([name]) => /sharedStrings/i.test(name))?.[1]
  const rows = parseSheet(sheet.xml, stringsXml ? parseSharedStrings(stringsXml) : [])
  const reading = readTable({ rows }, settle)
  const isNamed = sheets.length > 1 && !UNNAMED_SHEET.test(sheet.name)
  return { ...reading, title: reading.title ?? (isNamed ? sheet.name : undefined) }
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
