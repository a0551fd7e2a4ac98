import { searchable } from '../../../state/searchable'

/** A picture, what it is called in one language, and other words that find it. */
export type NamedPicture = [picture: string, name: string, ...keywords: string[]]

/** Suggests a picture only for its very name, since a near miss would be a wrong clue. */
export function suggester(named: NamedPicture[]): (word: string) => string | undefined {
  const byName = new Map(named.map(([picture, name]) => [name.toLowerCase(), picture]))
  return (word) => byName.get(word.trim().toLowerCase())
}

/** The best matches first: the name itself, a word of it, a keyword, and then the start of any. */
export function searchPictures(named: NamedPicture[], query: string): NamedPicture[] {
  const wanted = searchable(query)
  const terms = wanted.split(/\s+/)
  const ranked = named.map((entry) => {
    const [name = '', ...keywords] = entry.slice(1).map(searchable)
    const words = [name, ...keywords].join(' ').split(/[\s:,'’-]+/)
    const rank = [
      name === wanted,
      name.split(' ').includes(wanted),
      terms.every((term) => words.includes(term)),
      terms.every((term) => words.some((word) => word.startsWith(term))),
      // "le chat" and "the sun"
      terms.length > 1 && words.includes(terms.at(-1) ?? ''),
    ].indexOf(true)
    return { entry, rank }
  })
  const seen = new Set<string>()
  return ranked
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry)
    .filter(([picture]) => !seen.has(picture) && seen.add(picture))
}
