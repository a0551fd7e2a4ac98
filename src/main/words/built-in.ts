import type { RatedWord } from '../engine/words/difficulty'
import dailyOrder from './daily-words.txt?raw'

export interface BuiltInWord extends RatedWord {
  clue: string
  /** The name of its category. */
  source: string
}

interface Category {
  id: string
  name: string
  words: BuiltInWord[]
}

const files = import.meta.glob<string>('./categories/*.tsv', {
  query: '?raw',
  import: 'default',
  eager: true,
})

function readCategory([file, text]: [string, string]): Category {
  const [heading = '', ...lines] = text.trim().split('\n')
  const name = heading.replace('# ', '')
  const words = lines.map((line) => {
    const [word = '', rarity, clue = ''] = line.split('\t')
    return { word, rarity: Number(rarity), clue, source: name }
  })
  return { id: file.replace(/^.*\/|\.tsv$/g, ''), name, words }
}

export const CATEGORIES: Category[] = Object.entries(files)
  .map(readCategory)
  .sort((a, b) => (a.name < b.name ? -1 : 1))

export const BUILT_IN_WORDS: BuiltInWord[] = CATEGORIES.flatMap((category) => category.words)

export function findBuiltIn(word: string): BuiltInWord | undefined {
  return BUILT_IN_WORDS.find((entry) => entry.word === word)
}

/** The daily words have a frozen list of their own, so that new words change no day's puzzle. */
export function dailyWord(day: number): BuiltInWord {
  const order = dailyOrder.trim().split('\n')
  const entry = findBuiltIn(order.at(day % order.length) ?? '')
  if (!entry) throw new Error(`The word for day ${day} is in no category.`)
  return entry
}
