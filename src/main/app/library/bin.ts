import { ok, type Result } from '#contract/result'
import type { WordListDraft, WordListSummary } from '#contract/word-lists'
import { optionsChoosing } from '../../engine/games'
import { indexEntryOf, listsOf } from '../../storage/list-index'
import type { ListRow } from '../../storage/rows'
import { DEFAULT_SETTINGS } from '../../storage/settings'
import { sendOverview } from '../players/overview'
import { playersOf } from '../players/players'
import { putSettings, settingsOf } from '../players/settings'
import type { World } from '../world'
import { listSummary, unknownList, wordList } from './lists'
import { eraseProgress } from './tries'

/** Whoever had chosen the list goes back to the usual words, so that Start still starts a round. */
function dropFromOptions(world: World, listId: string): void {
  for (const { id } of playersOf(world.profile)) {
    for (const name of optionsChoosing(settingsOf(world.profile, id), listId)) {
      putSettings(world, id, { [name]: DEFAULT_SETTINGS[name] })
    }
  }
  sendOverview(world)
}

/** Progress is kept under the list's id, so it is there again when the list is. */
export function deleteWordList(world: World, listId: string): Result<WordListDraft> {
  const { lists, bin } = world.profile
  const list = lists.get(listId)
  const draft = wordList(world, listId)
  if (!list || !draft.ok) return draft
  bin.put(list)
  lists.delete(listId)
  dropFromOptions(world, listId)
  return draft
}

/** A list that a backup has brought back is no longer deleted. */
function binned({ profile }: World): ListRow[] {
  const present = new Set(listsOf(profile).map(({ id }) => id))
  return profile.bin.all().filter(({ id }) => !present.has(id))
}

export function deletedWordLists(world: World): WordListSummary[] {
  return binned(world).map((list) => listSummary(indexEntryOf(list)))
}

export function putBackWordList({ profile }: World, listId: string): Result<WordListSummary> {
  const list = profile.lists.get(listId) ?? profile.bin.get(listId)
  if (!list) return unknownList()
  profile.lists.put(list)
  profile.bin.delete(listId)
  return ok(listSummary(indexEntryOf(list)))
}

export function emptyBin(world: World): Result<null> {
  for (const { id } of binned(world)) eraseProgress(world, id)
  world.profile.bin.clear()
  return ok(null)
}
