import { message, verbatim, type Message } from '#catalogue/message'
import { STARTER_PREFIX } from '#contract/starter-lists'
import type { ListWord } from '#contract/word-lists'
import { rowsOf } from './rows'

export interface StarterList {
  id: string
  language: string
  age: number
  /** A school year or the like, and what sets the list apart in it. A former list has neither. */
  stage?: string
  topic?: string
  name?: string
  /** Without their sentences, which are loaded when a word is dealt. */
  words: ListWord[]
}

const FILES = import.meta.glob<string>('./*/spelling/{lists,pictures}.tsv', {
  query: '?raw',
  import: 'default',
  eager: true,
})

function readLists(language: string): StarterList[] {
  const read = (name: string): string[][] => rowsOf(FILES[`./${language}/spelling/${name}.tsv`])
  const pictures = new Map(read('pictures').map(([word, picture]) => [word, picture]))
  return read('lists').map(([key, age, stage, topic, words = '']) => ({
    id: `${STARTER_PREFIX}${language}-${key}`,
    language,
    age: Number(age),
    ...(stage && { stage, topic, name: `${stage} · ${topic}` }),
    words: words.split(',').map((word) => {
      const picture = pictures.get(word)
      return { word, ...(picture && { picture }) }
    }),
  }))
}

const known = new Map<string, StarterList[]>()

/** A language's spelling lists that need no import, in the order in which they are taught. */
export function starterLists(language: string): StarterList[] {
  const lists = known.get(language) ?? readLists(language)
  known.set(language, lists)
  return lists
}

export function findStarterList(listId: string): StarterList | undefined {
  if (!listId.startsWith(STARTER_PREFIX)) return undefined
  const [, language = ''] = listId.split('-')
  return starterLists(language).find(({ id }) => id === listId)
}

/** The stage that a starter list is filed under. */
export function starterStage(listId: string): Message | undefined {
  const list = findStarterList(listId)
  return list && (list.stage ? verbatim(list.stage) : message('starter.former'))
}
