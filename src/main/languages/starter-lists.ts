import type { ListWord } from '#contract/word-lists'
import { starterId } from '#contract/starter-lists'

export interface StarterList {
  id: string
  language: string
  age: number
  words: ListWord[]
}

// Each line is a word, a sentence with a blank for it, and perhaps the name of a picture.
const FILES = import.meta.glob<string>('./*/spelling/age-*.tsv', {
  query: '?raw',
  import: 'default',
  eager: true,
})

function readList([file, text]: [string, string]): StarterList {
  const [, language = '', age, number] = /^\.\/(\w+)\/spelling\/age-(\d+)-(\d+)/.exec(file) ?? []
  const words = text
    .trim()
    .split(/\r?\n/)
    .map((line) => {
      const [word = '', clue, picture] = line.split('\t')
      return { word, clue, ...(picture && { picture }) }
    })
  return { id: starterId(language, Number(age), Number(number)), language, age: Number(age), words }
}

let lists: StarterList[] | undefined

/** Spelling lists that need no import, the youngest age first. */
export function starterLists(): StarterList[] {
  return (lists ??= Object.entries(FILES)
    .map(readList)
    .sort((a, b) => a.age - b.age))
}
