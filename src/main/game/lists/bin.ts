import { ok, type Result } from '#contract/result'
import type { WordListDraft, WordListSummary } from '#contract/word-lists'
import { indexEntryOf, listsOf } from '../../storage/list-index'
import type { ListRow } from '../../storage/rows'
import type { Game } from '../game'
import { summaryOf, unknownList, wordList } from './lists'
import { eraseProgress } from './tries'

/** Progress is kept under the list's id, so it is there again when the list is. */
export function deleteWordList(game: Game, listId: string): Result<WordListDraft> {
  const { lists, bin } = game.profile
  const list = lists.get(listId)
  const draft = wordList(game, listId)
  if (list) bin.put(list)
  lists.delete(listId)
  return draft
}

/** A list that a backup has brought back is no longer deleted. */
function binned({ profile }: Game): ListRow[] {
  const present = new Set(listsOf(profile).map(({ id }) => id))
  return profile.bin.all().filter(({ id }) => !present.has(id))
}

export function deletedWordLists(game: Game): WordListSummary[] {
  return binned(game).map((list) => summaryOf(indexEntryOf(list)))
}

export function putBackWordList({ profile }: Game, listId: string): Result<WordListSummary> {
  const list = profile.lists.get(listId) ?? profile.bin.get(listId)
  if (!list) return unknownList()
  profile.lists.put(list)
  profile.bin.delete(listId)
  return ok(summaryOf(indexEntryOf(list)))
}

export function emptyBin(game: Game): Result<null> {
  for (const { id } of binned(game)) eraseProgress(game, id)
  game.profile.bin.clear()
  return ok(null)
}
