import { message } from '#catalogue/message'
import { isLanguage, suitsScript } from '../engine/words/alphabet/languages'
import { checkEntryCount } from './limits'
import { excerpt, type Option, type Settle } from './doubts'
import type { Row, Table } from './table/rows'
import { Unreadable } from './unreadable'
import { walkXml, type XmlElement } from './xml'

/** A card has a side for each of the file's languages, by the language's id. */
interface Card {
  line: number
  sides: Map<string, { text: string; comment: string }>
}

interface Deck {
  cards: Card[]
  locales: Map<string, string>
  title?: string
}

const MOST_SIDES = 10

/** Reads the vocabulary files of KHangMan, Parley and KWordQuiz, in versions 1 and 2. */
export function readKvtml(xml: string, settle: Settle): Table {
  const { cards, locales, title } = parseDeck(xml)
  const options = sideOptions(cards)
  const guess = options[0]?.value ?? '0'
  const side = settle({ id: 'side', label: message('reader.words'), guess, options })
  const rows = cards.map((card) => rowOf(card, side)).filter(({ cells }) => cells.some(Boolean))
  const language = languageOfLocale(locales.get(side) ?? '')
  // Translated lists often still claim to be English, so that claim is left to the letters.
  const isCredible =
    language &&
    language !== 'en' &&
    suitsScript(
      language,
      rows.map(({ cells: [word = ''] }) => word),
    )
  return {
    rows,
    hasOnlyCards: true,
    isOrdered: true,
    title,
    language: isCredible ? language : undefined,
  }
}

function parseDeck(xml: string): Deck {
  const deck: Deck = { cards: [], locales: new Map() }
  let sides: Card['sides'] = new Map()
  const write = (id: string, field: 'text' | 'comment', text = ''): void => {
    sides.set(id, { text: '', comment: '', ...sides.get(id), [field]: text.trim() })
  }
  // The declaration must come first in XML, but a pasted file may start with an empty line.
  walkXml(xml.replace(/<\?xml [^>\n]{0,200}>/, ''), (element) => {
    const { name, attributes, text, line, parent } = element
    const parentId = parent?.attributes.id ?? '0'
    switch (`${parent?.name ?? ''}/${name}`) {
      case 'information/title':
        deck.title = text
        break
      case 'identifier/locale':
        deck.locales.set(parentId, text)
        break
      case 'translation/text':
        return write(parentId, 'text', text)
      case 'translation/comment':
        return write(parentId, 'comment', text)
      case 'e/o':
      case 'e/t': {
        const id = String(sides.size)
        if (attributes.l) deck.locales.set(id, attributes.l)
        write(id, 'text', text)
        return write(id, 'comment', attributes.r)
      }
      case 'entries/entry':
      case 'kvtml/e':
        checkEntryCount(deck.cards.push({ line, sides }))
        sides = new Map()
        break
      case '/kvtml':
        deck.title ??= attributes.title
        break
      default:
        checkIsNotRoot(element)
    }
  })
  return deck
}

function checkIsNotRoot({ parent }: XmlElement): void {
  if (parent) return
  throw new Unreadable('other-format', message('reader.other-xml'))
}

/** Each side that has any text, named after its first word. */
function sideOptions(cards: Card[]): Option[] {
  const examples = new Map<string, string>()
  for (const { sides } of cards) {
    for (const [id, { text }] of sides) if (text && !examples.has(id)) examples.set(id, text)
  }
  return [...examples]
    .sort(([a], [b]) => Number(a) - Number(b))
    .slice(0, MOST_SIDES)
    .map(([value, text], index) => ({
      value,
      label: message('reader.side', { number: index + 1, text: excerpt(text) }),
    }))
}

/** The clue is the word's comment, or else its translation. */
function rowOf({ line, sides }: Card, side: string): Row {
  const { text = '', comment = '' } = sides.get(side) ?? {}
  const clue =
    comment || [...sides.values()].find((other) => other.text && other.text !== text)?.text
  return { line, cells: [text, clue ?? ''] }
}

/** Locales look like de, pt_BR and sr@ijekavianlatin. */
function languageOfLocale(locale: string): string | undefined {
  const [code = ''] = locale
    .trim()
    .toLowerCase()
    .split(/[-_@.]/, 1)
  if (code === 'sr' && /lat/i.test(locale)) return 'sr-Latn'
  if (code === 'no') return 'nb'
  return isLanguage(code) ? code : undefined
}
