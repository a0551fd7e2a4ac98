import { SaxesParser } from 'saxes'
import { message } from '#catalogue/message'
import { READING_LIMITS } from './limits'
import { Unreadable } from './unreadable'

export interface XmlElement {
  /** Without its namespace prefix. */
  name: string
  attributes: Record<string, string | undefined>
  /** Its own text, without that of its children. */
  text: string
  line: number
  parent: XmlElement | undefined
}

/**
 * Visits each element as it closes, so children come before their parent, and keeps no tree.
 * saxes never reads a DTD: an entity declared in one is an error, and nothing is fetched.
 */
export function walkXml(xml: string, visit: (element: XmlElement) => void, upTo?: number): void {
  const parser = new SaxesParser()
  let open: XmlElement | undefined
  let depth = 0
  const addText = (text: string): void => {
    if (open) open.text += text
  }
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > READING_LIMITS.xmlDepth) {
      throw new Unreadable('too-deep', message('reader.other-xml'))
    }
    const localName = name.slice(name.indexOf(':') + 1)
    open = { name: localName, attributes, text: '', line: parser.line, parent: open }
  })
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.on('closetag', () => {
    if (open) visit(open)
    open = open?.parent
    depth--
  })
  parser.on('error', (error) => {
    const fault = error.message.includes('entity') ? 'reader.entity' : 'reader.damaged-at'
    throw new Unreadable('damaged', message(fault, { line: parser.line }))
  })
  parser.write(xml.slice(0, upTo))
  if (upTo === undefined) parser.close()
}
