import { verbatim, type Message } from '#catalogue/message'
import { wordIdOf, type ListWord } from '#contract/word-lists'
import { starterName } from '#contract/starter-lists'
import { starterLists } from '../../languages/starter-lists'
import type { Game } from '../game'

/** A saved list or a starter list. Only a saved one has a `name` of its own. */
export interface PlayableList {
  id: string
  name?: string
  language: string
  words: ListWord[]
}

interface Contents {
  byId: Map<string, ListWord>
  ids: string[]
  /** Each character that the words use, once. */
  characters: string
}

export function findList(game: Game, listId: string): PlayableList | undefined {
  return game.profile.lists.get(listId) ?? starterLists().find(({ id }) => id === listId)
}

export function listName({ id, name }: Pick<PlayableList, 'id' | 'name'>): Message {
  return name === undefined ? (starterName(id) ?? verbatim(id)) : verbatim(name)
}

// Every move looks at its list, which may have 50,000 words.
const known = new WeakMap<ListWord[], Contents>()

export function contentsOf({ words }: PlayableList): Contents {
  const contents = known.get(words) ?? {
    byId: new Map(words.map((word) => [wordIdOf(word), word])),
    ids: [...new Set(words.map(wordIdOf))],
    characters: [...new Set(words.map(({ word }) => word).join(''))].join(''),
  }
  known.set(words, contents)
  return contents
}
