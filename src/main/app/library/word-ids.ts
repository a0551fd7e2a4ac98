import { wordIdOf, type ListWord } from '#contract/word-lists'
import { listWord } from '../../storage/rows'

/** Gives each word the id that it had before the edit, if it is the same word or a mended one. */
export function withLastingIds(words: ListWord[], before: ListWord[]): ListWord[] {
  const idBySpelling = new Map(before.map((entry) => [entry.word, wordIdOf(entry)]))
  const byId = new Map(before.map((entry) => [wordIdOf(entry), entry]))
  const taken = new Set(words.map(({ word }) => idBySpelling.get(word)))

  function newId(word: string, claimed: string | undefined): string {
    let id = claimed && isMended(byId.get(claimed)?.word ?? claimed, word) ? claimed : word
    while (taken.has(id)) id += '+'
    taken.add(id)
    return id
  }

  return words.map(({ id: claimed, ...entry }) => {
    const id = idBySpelling.get(entry.word) ?? newId(entry.word, claimed)
    return { ...unknownFieldsOf(byId.get(id)), ...entry, ...(id !== entry.word && { id }) }
  })
}

/** Those that a later release has given the word. */
function unknownFieldsOf(entry: object = {}): object {
  return Object.fromEntries(Object.entries(entry).filter(([field]) => !(field in listWord.entries)))
}

/** Next week's word typed over this week's is a new word, and must not inherit its progress. */
function isMended(before: string, after: string): boolean {
  const [old, now] = [[...before.toLowerCase()], [...after.toLowerCase()]]
  const longest = Math.max(old.length, now.length)
  while (old.length > 0 && old[0] === now[0]) for (const each of [old, now]) each.shift()
  while (old.length > 0 && old.at(-1) === now.at(-1)) for (const each of [old, now]) each.pop()
  return Math.max(old.length, now.length) <= Math.max(2, longest / 2)
}
