import { randomUUID } from 'node:crypto'
import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { WordListDraft, WordListSummary } from '#contract/word-lists'
import { oneLine } from '../../engine/core/names'
import { testedList } from '../../engine/games'
import { isLanguage } from '../../engine/words/alphabet/languages'
import { indexEntryOf, listsOf } from '../../storage/list-index'
import type { ListIndexRow } from '../../storage/rows'
import { currentPlayerId } from '../players/players'
import { keptFor, type World } from '../world'
import { withLastingIds } from './word-ids'

/** Whether the page holds changes to a list that are not saved yet. */
export const editorOf = keptFor<{ hasUnsavedList: boolean }>()

export function unknownList(): Result<never> {
  return refuse('unknown-list', message('list.gone'))
}

/** Refuses a list whose test is the current player's round. To start another round is noted in the report. */
export function hiddenByTest({ profile }: World, listId: string): Result<never> | undefined {
  const round = profile.round.get(currentPlayerId(profile))
  const isHidden = round && !round.outcome && testedList(round.record.setup) === listId
  return isHidden ? refuse('test-in-progress', message('spelling-test.hidden')) : undefined
}

export function listSummary({ id, name, language, size }: ListIndexRow): WordListSummary {
  return { id, name, language, size }
}

export function wordLists(world: World): WordListSummary[] {
  return listsOf(world.profile).map(listSummary)
}

export function wordList(world: World, listId: string): Result<WordListDraft> {
  const list = world.profile.lists.get(listId)
  if (!list) return unknownList()
  const { id, name, language, words } = list
  return hiddenByTest(world, id) ?? ok({ id, name, language, words })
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
