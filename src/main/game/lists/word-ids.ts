import { wordIdOf, type ListWord } from '#contract/word-lists'

/** Gives each word the id that it had before the edit, if it is the same word or a mended one. */
export function withLastingIds(words: ListWord[], before: ListWord[]): ListWord[] {
  const idBySpelling = new Map(before.map((entry) => [entry.word, wordIdOf(entry)]))
  const spellingById = new Map(before.map((entry) => [wordIdOf(entry), entry.word]))
  const taken = new Set(words.map(({ word }) => idBySpelling.get(word)))

  function newId(word: string, claimed: string | undefined): string {
    let id = claimed && isMended(spellingById.get(claimed) ?? claimed, word) ? claimed : word
    while (taken.has(id)) id += '+'
    taken.add(id)
    return id
  }

  return words.map(({ id: claimed, ...entry }) => {
    const id = idBySpelling.get(entry.word) ?? newId(entry.word, claimed)
    return id === entry.word ? entry : { ...entry, id }
  })
}

/** Next week's word typed over this week's is a new word, and must not inherit its progress. */
function isMended(before: string, after: string): boolean {
  const [old, now] = [[...before.toLowerCase()], [...after.toLowerCase()]]
  const longest = Math.max(old.length, now.length)
  while (old.length > 0 && old[0] === now[0]) for (const each of [old, now]) each.shift()
  while (old.length > 0 && old.at(-1) === now.at(-1)) for (const each of [old, now]) each.pop()
  return Math.max(old.length, now.length) <= Math.max(2, longest / 2)
}
