import { isLanguage, suitsScript } from '../engine/words/alphabet/languages'
import { checkEntryCount } from './limits'
import { excerpt, type Entry, type Reading, type Settle } from './reading'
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
export function readKvtml(xml: string, settle: Settle): Reading {
  const { cards, locales, title } = parseDeck(xml)
  const options = sideOptions(cards)
  const side = settle({ id: 'side', label: 'Words', guess: options[0]?.value ?? '0', options })
  const entries = cards.map((card) => entryOf(card, side)).filter(({ text, clue }) => text || clue)
  const language = languageOfLocale(locales.get(side) ?? '')
  // Translated lists often still claim to be English, so that claim is left to the letters.
  const isCredible =
    language &&
    language !== 'en' &&
    suitsScript(
      language,
      entries.map(({ text }) => text),
    )
  return { entries, title, language: isCredible ? language : undefined }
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
  const message = 'This XML file is not a KVTML word list. Copy the words and paste them here.'
  throw new Unreadable('other-format', message)
}

/** Each side that has any text, named after its first word. */
function sideOptions(cards: Card[]): { value: string; label: string }[] {
  const examples = new Map<string, string>()
  for (const { sides } of cards) {
    for (const [id, { text }] of sides) if (text && !examples.has(id)) examples.set(id, text)
  }
  return [...examples]
    .sort(([a], [b]) => Number(a) - Number(b))
    .slice(0, MOST_SIDES)
    .map(([value, text], index) => ({ value, label: `Side ${index + 1}: ${excerpt(text)}` }))
}

/** The clue is the word's comment, or else its translation. */
function entryOf({ line, sides }: Card, side: string): Entry {
  const { text = '', comment = '' } = sides.get(side) ?? {}
  const clue =
    comment || [...sides.values()].find((other) => other.text && other.text !== text)?.text
  return { line, text, clue }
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
