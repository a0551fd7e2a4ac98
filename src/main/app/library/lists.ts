import { randomUUID } from 'node:crypto'
import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { WordListDraft, WordListSummary } from '#contract/word-lists'
import { oneLine } from '../../engine/core/names'
import { isLanguage } from '../../engine/words/alphabet/languages'
import { indexEntryOf, listsOf } from '../../storage/list-index'
import type { ListIndexRow } from '../../storage/rows'
import { keptFor, type World } from '../world'
import { withLastingIds } from './word-ids'

/** Whether the page holds changes to a list that are not saved yet. */
export const editorOf = keptFor<{ hasUnsavedList: boolean }>()

export function unknownList(): Result<never> {
  return refuse('unknown-list', message('list.gone'))
}

export function listSummary({ id, name, language, size }: ListIndexRow): WordListSummary {
  return { id, name, language, size }
}

export function wordLists(world: World): WordListSummary[] {
  return listsOf(world.profile).map(listSummary)
}

export function wordList(world: World, listId: string): Result<WordListDraft> {
  const list = world.profile.lists.get(listId)
  return list
    ? ok({ id: list.id, name: list.name, language: list.language, words: list.words })
    : unknownList()
}

export async function saveWordList(
  world: World,
  draft: WordListDraft,
): Promise<Result<WordListSummary>> {
  const { id = randomUUID(), language } = draft
  const name = oneLine(draft.name)
  if (name === '') return refuse('bad-name', message('list.no-name'))
  if (!isLanguage(language)) return refuse('unknown-language', message('word.unknown-language'))
  const tidied = await world.jobs.tidyWords(draft.words, language)
  if (!tidied.ok) return tidied

  const old = world.profile.lists.get(id) ?? world.profile.bin.get(id)
  const words = withLastingIds(tidied.value, old?.words ?? [])
  const list = { ...old, id, name, language, at: world.now().toISOString(), words }
  world.profile.lists.put(list)
  world.profile.bin.delete(id)
  return ok(listSummary(indexEntryOf(list)))
}
