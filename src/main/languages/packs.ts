import { CATEGORY_IDS, type CategoryId } from '#contract/words'
import type { Pack } from '../engine/words/pack'
import { readPack } from './read-pack'

const FILES = import.meta.glob<string>(
  ['./*/categories/*.tsv', './*/{daily-words.txt,ratings.tsv}'],
  {
    query: '?raw',
    import: 'default',
  },
)

/** Every language that has built-in words. */
export const WORD_LANGUAGES = [
  ...new Set(Object.keys(FILES).map((file) => file.split('/')[1] ?? '')),
]

export function categoriesOf(language: string): CategoryId[] {
  return CATEGORY_IDS.filter((id) => `./${language}/categories/${id}.tsv` in FILES)
}

const packs = new Map<string, Promise<Pack>>()

/** Reads a language's folder when it is first asked for. Without one, the pack is empty. */
export function loadPack(language: string): Promise<Pack> {
  const pack =
    packs.get(language) ?? readPack(language, (name) => FILES[`./${language}/${name}`]?.())
  packs.set(language, pack)
  return pack
}
