import { verbatim, type Message } from '#catalogue/message'
import { ok, type Result } from '#contract/result'
import { spellingsOf } from '#contract/spellings'
import { wordIdOf, type ListWord, type WordListDraft } from '#contract/word-lists'
import { formerStarterName, STARTER_PREFIX } from '#contract/starter-lists'
import { withBlanks } from '../../engine/words/blanks'
import { answerKeys, type AnswerKey } from '../../engine/words/marking'
import { homophoneSentence, starterSentence } from '../../languages/sentences'
import { findStarterList } from '../../languages/starter-lists'
import type { World } from '../world'
import { translatorOf } from '../players/settings'
import { hiddenByTest, unknownList } from './lists'

/** A saved list or a starter list. Only a former starter list has no `name` of its own. */
export interface PlayableList {
  id: string
  name?: string
  language: string
  words: ListWord[]
}

interface Contents {
  byId: Map<string, ListWord>
  ids: string[]
  /** The ids of the words that have a picture. */
  pictured: Set<string>
  /** Each character that the words use, once. */
  characters: string
  keyOf(entry: string): AnswerKey
}

export function findList(world: World, listId: string): PlayableList | undefined {
  return world.profile.lists.get(listId) ?? findStarterList(listId)
}

export function listName({ id, name }: Pick<PlayableList, 'id' | 'name'>): Message {
  return name === undefined ? (formerStarterName(id) ?? verbatim(id)) : verbatim(name)
}

/**
 * A word with its clue. A starter list's words all have a sentence, and a homophone of any list is
 * lent one when it is to be dictated.
 */
export async function withClue(
  { id, language }: PlayableList,
  entry: ListWord,
  isDictated = false,
): Promise<ListWord> {
  const isStarter = id.startsWith(STARTER_PREFIX)
  if (entry.clue || !(isStarter || isDictated)) return entry
  const clue = await (isStarter ? starterSentence : homophoneSentence)(entry.word, language)
  return clue ? { ...entry, clue } : entry
}

/** Either kind of list in full. */
export async function namedList(
  world: World,
  listId: string,
): Promise<Result<Required<WordListDraft>>> {
  const list = findList(world, listId)
  if (!list) return unknownList()
  const { id, language } = list
  const words = await Promise.all(list.words.map((entry) => withClue(list, entry)))
  const name = (await translatorOf(world)).write(listName(list))
  return hiddenByTest(world, id) ?? ok({ id, name, language, words })
}

// Every move looks at its list, which may have 50,000 words.
const known = new WeakMap<ListWord[], Contents>()

export function contentsOf({ words, language }: PlayableList): Contents {
  const contents = known.get(words) ?? {
    byId: new Map(words.map((word) => [wordIdOf(word), word])),
    ids: [...new Set(words.map(wordIdOf))],
    pictured: new Set(words.filter(({ picture }) => picture).map(wordIdOf)),
    characters: [...new Set(words.flatMap(({ word }) => spellingsOf(word)).join(''))].join(''),
    keyOf: answerKeys(
      words.map(({ word }) => word),
      language,
    ),
  }
  known.set(words, contents)
  return contents
}

/** The list's name, unless it spells one of these words, as a pasted list's does. */
export function captionOf({ id, name }: PlayableList, entries: ListWord[]): string | undefined {
  if (name === undefined || id.startsWith(STARTER_PREFIX)) return name
  // The "a" of "Group A" gives nothing away.
  const spellings = entries
    .flatMap(({ word }) => spellingsOf(word))
    .filter(({ length }) => length > 1)
  return withBlanks(name, ...spellings) === withBlanks(name) ? name : undefined
}
