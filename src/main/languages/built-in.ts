import { CATEGORY_IDS, type CategoryId } from '#contract/words'
import type { RatedWord } from '../engine/words/difficulty'
import dailyOrder from './en/daily-words.txt?raw'

export interface BuiltInWord extends RatedWord {
  clue: string
  category: CategoryId
}

const files = import.meta.glob<string>('./en/categories/*.tsv', {
  query: '?raw',
  import: 'default',
  eager: true,
})

function readCategory(category: CategoryId): BuiltInWord[] {
  const lines = files[`./en/categories/${category}.tsv`]?.trim().split('\n') ?? []
  return lines.map((line) => {
    const [word = '', rarity, clue = ''] = line.split('\t')
    return { word, rarity: Number(rarity), clue, category }
  })
}

export const BUILT_IN_WORDS: BuiltInWord[] = CATEGORY_IDS.flatMap(readCategory)

/** The daily words have a frozen list of their own, so that new words change no day's puzzle. */
export function dailyWord(day: number): BuiltInWord {
  const order = dailyOrder.trim().split('\n')
  const entry = BUILT_IN_WORDS.find(({ word }) => word === order.at(day % order.length))
  if (!entry) throw new Error(`The word for day ${day} is in no category.`)
  return entry
}
