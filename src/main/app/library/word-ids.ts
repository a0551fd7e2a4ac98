import { wordIdOf, type ListWord } from '#contract/word-lists'
import { listWord } from '../../storage/rows'

/** A word keeps its id through an edit. A changed one starts afresh, unless it claims the old id. */
export function withLastingIds(words: ListWord[], before: ListWord[]): ListWord[] {
  const idBySpelling = new Map(before.map((entry) => [entry.word, wordIdOf(entry)]))
  const byId = new Map(before.map((entry) => [wordIdOf(entry), entry]))
  const taken = new Set(words.map(({ word }) => idBySpelling.get(word)))

  function newId(word: string, claimed: string | undefined): string {
    let id = claimed ?? word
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
